/* question_page.c: each text that the online pages have written, and what becomes of it. */

#include "screens/front/choices.h"
#include "screens/front/online/online_pages.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

/* In units. */
#define NOTE_TOP 588.0f
#define NOTE_SIZE 18.0f

static const struct {
    const char *title;
    const char *placeholder;
    WritingKind kind;
    const char *note;
} QUESTIONS[ASKING_COUNT] = {
    [ASKING_ADDRESS] =
        {"ADDRESS", "host:port", WRITING_ADDRESS,
         "A name or an IPv4 number. The port can be left out if it is the usual one."},
    [ASKING_PASSWORD] = {"PASSWORD", "The server's", WRITING_ONLINE_NAME,
                         "It is not encrypted on its way, and it is not saved."},
    [ASKING_DIRECTORY] = {"DIRECTORY", "None", WRITING_ADDRESS,
                          "It is asked for its servers whenever you open the Online page. Leave "
                          "it empty to ask none."},
    [ASKING_FILTER] = {"FIND", "All servers", WRITING_NAME,
                       "Part of a server's name, or of its track's."},
    [ASKING_HOST_NAME] = {"SERVER'S NAME", "After you", WRITING_ONLINE_NAME,
                          "What others see in their lists."},
    [ASKING_HOST_PASSWORD] = {"PASSWORD", "None", WRITING_ONLINE_NAME,
                              "It is not encrypted on its way, so pick one that you use nowhere "
                              "else."},
    [ASKING_HOST_PORT] = {"PORT", "The usual", WRITING_ADDRESS,
                          "The local network is searched only on the usual port and the seven "
                          "after it. 0 takes any that is free."},
    [ASKING_CHAT] = {"CHAT", "To everybody", WRITING_LINE, ""},
};

static const Field PORT = {"The port",
                           FIELD_ROW(AddressBook, host_port, FIELD_INT, NULL, 0, UINT16_MAX, NULL)};

/* Where its answer is kept as it was written, or null. */
static char *text_of(Front *front, Question question) {
    OnlineMenu *online = &front->online;
    char *const texts[ASKING_COUNT] = {
        [ASKING_ADDRESS] = online->book.last_address,
        [ASKING_PASSWORD] = online_call_of(front)->password,
        [ASKING_DIRECTORY] = front->desc.settings->online.directory,
        [ASKING_FILTER] = online->filter,
        [ASKING_HOST_NAME] = online->book.host_name,
        [ASKING_HOST_PASSWORD] = online_call_of(front)->host_password,
    };
    return texts[question];
}

void online_ask(Front *front, Gui *gui, Question question) {
    OnlineMenu *online = &front->online;
    Readout port = readout_printf("%d", online->book.host_port);
    const char *text = question == ASKING_HOST_PORT ? port.text : text_of(front, question);
    online->question = question;
    online->refusal.message[0] = '\0';
    front_go(front, gui, FRONT_QUESTION);
    name_entry_open_as(&front->name, gui, text ? text : "", QUESTIONS[question].kind);
}

static bool keep_answer(Front *front, const char *answer, Error *error) {
    OnlineMenu *online = &front->online;
    if (online->question == ASKING_ADDRESS && !answer[0]) {
        return fail(error, "Write the address that the host has given you.");
    }
    if (online->question == ASKING_HOST_PORT) {
        Readout usual = readout_printf("%d", GAME_PORT);
        return field_parse(&PORT, &online->book, answer[0] ? answer : usual.text, error);
    }
    char *text = text_of(front, online->question);
    if (text) {
        choices_set_text(text, answer);
    }
    return true;
}

static void act_on_answer(Front *front, Gui *gui, const char *answer) {
    OnlineMenu *online = &front->online;
    switch (online->question) {
    case ASKING_ADDRESS:
        choices_set_text(online_call_of(front)->address, answer);
        online->search.chosen = (ServerRow){.state = ROW_ASKED};
        online->book_is_unsaved = true;
        front_go(front, gui, FRONT_SERVER);
        break;
    case ASKING_PASSWORD:
        online_call(front, gui, CALL_ASKED);
        break;
    case ASKING_DIRECTORY:
        online->search_is_stale = true;
        break;
    case ASKING_HOST_NAME:
    case ASKING_HOST_PORT:
        online->book_is_unsaved = true;
        break;
    case ASKING_CHAT:
        chat_send(&online->chat, answer);
        break;
    default:
        break;
    }
}

void question_page(Front *front, Gui *gui) {
    OnlineMenu *online = &front->online;
    Question question = online->question;
    front->wanted_shot = front_car_shot(front, gui, NAME_ENTRY_RIGHT);
    widget_title(gui, QUESTIONS[question].title, NAME_ENTRY_RIGHT);
    NameOutcome outcome = name_entry_run(&front->name, gui, QUESTIONS[question].placeholder);

    const char *refusal = online->refusal.message;
    TextStyle style = text_label(NOTE_SIZE, ALIGN_LEFT);
    widget_paragraph(
        gui, text_coloured(style, refusal[0] ? THEME_ACCENT : THEME_TEXT_DIM),
        (Rect){PAGE_MARGIN, NOTE_TOP, NAME_ENTRY_RIGHT - PAGE_MARGIN, PAGE_BOTTOM - NOTE_TOP},
        refusal[0] ? refusal : QUESTIONS[question].note);
    if (outcome == NAME_DONE && !keep_answer(front, front->name.text, &online->refusal)) {
        gui->cue = CUE_REFUSE;
    } else if (outcome != NAME_WRITING) {
        front_back(front, gui);
        if (outcome == NAME_DONE) {
            act_on_answer(front, gui, front->name.text);
        }
    }
    widget_foot(gui);
}
