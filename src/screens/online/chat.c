#include "screens/online/chat.h"

#include "core/utf8.h"
#include "ui/paragraph.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "ui/widgets.h"

#include <SDL_stdinc.h>

#include <string.h>

/* In units. */
#define TEXT_SIZE 17.0f
#define PADDING 12.0f
#define LINE_PADDING 2.0f
#define LINE_GAP 2.0f
#define NAME_GAP 8.0f
#define FIELD_HEIGHT 36.0f
#define FIELD_GAP 6.0f
#define RULE_HEIGHT 2.0f
#define CARET_WIDTH 2.0f
#define ARROW_SIZE 6.0f

#define NAME_MOST_SHARE 0.34f /* of a line's width */

#define SHOWN_S 8.0f
#define FADE_S 0.6f
#define ARRIVING_S 0.15f
#define BLINK_S 1.0f

/* A longer frame was a stall, during which nobody could read a line. */
#define LONGEST_SEEN_STEP_S 0.5f

static const char *const PHRASES[] = {
    "Hello!",    "Good luck!",  "Good race!", "Nice move!", "Sorry!",   "Thanks!",
    "One more?", "Wait for me", "Yes",        "No",         "Goodbye!",
};

/* Writing */

void chat_start_writing(Chat *chat, Gui *gui) {
    chat->writing = true;
    chat->on_keyboard = gui->on_keyboard || gui->focus_is_mouses;
    chat->phrase = 0;
    chat->written_s = 0;
    snprintf(chat->text, sizeof chat->text, "%s", chat->on_keyboard ? "" : PHRASES[0]);
    gui->cue = CUE_CHOOSE;
}

void chat_send(Chat *chat, const char *text) {
    char plain[ONLINE_LINE_SIZE];
    utf8_copy_plain(plain, sizeof plain, text);
    char both[2 * ONLINE_LINE_SIZE];
    snprintf(both, sizeof both, "%s %s", chat->unsent, plain);
    utf8_copy_plain(chat->unsent, sizeof chat->unsent, both);
}

static bool write_letter(Chat *chat, const char *letter) {
    size_t size = (size_t)text_letter_size(letter);
    size_t length = strlen(chat->text);
    bool fits = length + size < sizeof chat->text;
    if (fits) {
        SDL_strlcpy(chat->text + length, letter, size + 1);
    }
    return fits;
}

static void type(Chat *chat, Gui *gui, const char *typed) {
    for (; *typed; typed += text_letter_size(typed)) {
        bool done = *typed == '\b' ? text_rub_out(chat->text) : write_letter(chat, typed);
        chat->written_s = 0;
        gui->cue = done ? CUE_TICK : CUE_REFUSE;
    }
}

static void take_event(Chat *chat, Gui *gui, GuiEventKind kind) {
    int step = (kind == GUI_DOWN || kind == GUI_RIGHT || kind == GUI_NEXT) -
               (kind == GUI_UP || kind == GUI_LEFT || kind == GUI_PREVIOUS);
    if (kind == GUI_ACCEPT) {
        chat_send(chat, chat->text);
        chat->writing = false;
        gui->cue = CUE_CHOOSE;
    } else if (kind == GUI_BACK || kind == GUI_START) {
        chat->writing = false;
        gui->cue = CUE_BACK;
    } else if (step != 0 && !chat->on_keyboard) {
        chat->phrase = int_wrap(chat->phrase + step, COUNT_OF(PHRASES));
        snprintf(chat->text, sizeof chat->text, "%s", PHRASES[chat->phrase]);
        gui->cue = CUE_TICK;
    }
}

/* A click ends the writing, and goes on to the page, as does all that follows the end. */
static void take_events(Chat *chat, Gui *gui) {
    for (int i = 0; i < gui->queue_count && chat->writing; i++) {
        GuiEventKind kind = gui->queue[i].kind;
        if (kind == GUI_PRESS) {
            chat->writing = false;
            return;
        }
        gui->queue[i].kind = kind == GUI_RELEASE ? kind : GUI_NOTHING;
        if (gui->on_keyboard || !chat->on_keyboard) {
            take_event(chat, gui, kind);
        }
    }
}

static void age_lines(Chat *chat, const Client *client, float step_s) {
    for (int i = 0; i < CHAT_LINES_KEPT; i++) {
        chat->ages_s[i] = chat->listening ? chat->ages_s[i] + step_s : INFINITY;
    }
    for (int i = chat->heard_count; chat->listening && i < client->chat_count; i++) {
        chat->ages_s[i % CHAT_LINES_KEPT] = step_s;
    }
    chat->heard_count = client->chat_count;
    chat->listening = true;
}

bool chat_update(Chat *chat, Gui *gui, Client *client, const InputFrame *input) {
    bool was_writing = chat->writing;
    age_lines(chat, client, lesser(gui->step_s, LONGEST_SEEN_STEP_S));
    chat->written_s += gui->step_s;
    if (chat->writing) {
        type(chat, gui, input->typed);
        take_events(chat, gui);
    }
    if (chat->unsent[0] && client_say(client, chat->unsent)) {
        chat->unsent[0] = '\0';
    }
    return was_writing;
}

/* Drawing */

typedef struct {
    const ChatLine *line;
    TextStyle name;
    TextStyle words;
    float indent; /* of the words */
    float words_width;
    float height;
} LaidLine;

static LaidLine lay_out(const Gui *gui, const Client *client, const ChatLine *line, float width) {
    LaidLine laid = {line, text_display(TEXT_SIZE, ALIGN_LEFT),
                     .words = text_label(TEXT_SIZE, ALIGN_LEFT)};
    laid.name.most_width_px = NAME_MOST_SHARE * width;
    laid.name.colour = line->member == client->welcome.member ? THEME_TEXT_DIM : THEME_ACCENT;
    if (line->member == NOBODY) {
        laid.words.colour = THEME_TEXT_DIM;
    } else {
        float name_width = widget_text_width(gui, laid.name, line->name);
        laid.indent = lesser(name_width, laid.name.most_width_px) + NAME_GAP;
    }
    laid.words_width = width - laid.indent;
    int rows = widget_line_count(gui, laid.words, laid.words_width, line->text);
    laid.height = PARAGRAPH_LEADING * TEXT_SIZE * (float)int_max(rows, 1);
    return laid;
}

static void draw_line(const Gui *gui, const LaidLine *laid, Vec2 corner) {
    float pitch = PARAGRAPH_LEADING * TEXT_SIZE;
    if (laid->line->member != NOBODY) {
        widget_text(gui, laid->name, v2(corner.x, corner.y + pitch / 2), laid->line->name);
    }
    Rect box = {corner.x + laid->indent, corner.y, laid->words_width, laid->height + pitch / 2};
    widget_paragraph(gui, laid->words, box, laid->line->text);
}

static float opacity_of(const Chat *chat, int line) {
    float age_s = chat->ages_s[line % CHAT_LINES_KEPT];
    return theme_eased(age_s / ARRIVING_S) * ramp(SHOWN_S + FADE_S, SHOWN_S, age_s);
}

/* From the newest, upwards. One that is `passing` has glass of its own, and fades. */
static void draw_lines(const Chat *chat, const Gui *gui, const Client *client, Rect area,
                       bool passing) {
    float bottom = rect_bottom(area);
    int oldest = int_max(client->chat_count - CHAT_LINES_KEPT, 0);
    for (int i = int_min(chat->heard_count, client->chat_count) - 1; i >= oldest; i--) {
        float opacity = passing && !chat->writing ? opacity_of(chat, i) : 1;
        const ChatLine *line = &client->chat[i % CHAT_LINES_KEPT];
        LaidLine laid = lay_out(gui, client, line, area.width - 2 * PADDING);
        laid.height = lesser(laid.height, area.height - 2 * LINE_PADDING);
        float top = bottom - laid.height - 2 * LINE_PADDING;
        if (opacity == 0 || top < area.y - LINE_GAP) {
            break;
        }
        if (passing) {
            float words = lesser(widget_text_width(gui, laid.words, line->text), laid.words_width);
            Rect glass = {area.x, top, laid.indent + words + 2 * PADDING, bottom - top};
            canvas_set_opacity(gui->canvas, opacity);
            shape_rect(gui->canvas, gui_px(gui, glass), THEME_GLASS);
        }
        draw_line(gui, &laid, v2(area.x + PADDING, top + LINE_PADDING));
        bottom = top - LINE_GAP;
    }
    canvas_set_opacity(gui->canvas, 1);
}

/* Of a line that is too long for the field, the end is shown. */
static void draw_writing(const Chat *chat, const Gui *gui, Rect field) {
    Rect rule = {field.x, rect_bottom(field) - RULE_HEIGHT, field.width, RULE_HEIGHT};
    shape_rect(gui->canvas, gui_px(gui, field), THEME_INK);
    shape_rect(gui->canvas, gui_px(gui, rule), THEME_ACCENT);
    Vec2 at = v2(field.x + PADDING, rect_centre(field).y);
    TextStyle style = text_label(TEXT_SIZE, ALIGN_LEFT);
    float room = field.width - 2 * PADDING;
    if (!chat->on_keyboard) {
        float arrow_px = ARROW_SIZE * gui->unit_px;
        float right = rect_right(field) - PADDING - ARROW_SIZE;
        shape_arrow(gui->canvas, gui_point_px(gui, at.x + ARROW_SIZE, at.y), arrow_px, -PI / 2,
                    THEME_ACCENT);
        shape_arrow(gui->canvas, gui_point_px(gui, right, at.y), arrow_px, PI / 2, THEME_ACCENT);
        at.x += 2 * ARROW_SIZE + PADDING;
        room -= 2 * (2 * ARROW_SIZE + PADDING);
    }
    float width = widget_text(gui, style, at, widget_text_tail(gui, style, room, chat->text));
    if (!chat->text[0]) {
        widget_text(gui, text_coloured(style, THEME_TEXT_DIM), v2(at.x + NAME_GAP, at.y),
                    "Enter sends, Esc cancels");
    }
    if (chat->on_keyboard && fmodf(chat->written_s, BLINK_S) < BLINK_S / 2) {
        Rect caret = rect_around(v2(at.x + width + CARET_WIDTH, at.y), CARET_WIDTH, TEXT_SIZE);
        shape_rect(gui->canvas, gui_px(gui, caret), THEME_ACCENT);
    }
}

static Rect field_of(Rect area) {
    return (Rect){area.x, rect_bottom(area) - FIELD_HEIGHT, area.width, FIELD_HEIGHT};
}

static Rect lines_area_of(Rect area) {
    area.height -= FIELD_HEIGHT + 2 * FIELD_GAP;
    area.y += FIELD_GAP;
    return area;
}

void chat_panel(Chat *chat, Gui *gui, const Client *client, Rect area) {
    shape_rect(gui->canvas, gui_px(gui, area), THEME_GLASS);
    draw_lines(chat, gui, client, lines_area_of(area), false);

    Rect field = field_of(area);
    GuiItem item = gui_item(gui, field, "Everybody on the server will see it");
    if (item.chosen) {
        chat_start_writing(chat, gui);
    }
    if (chat->writing) {
        draw_writing(chat, gui, field);
        return;
    }
    shape_rect(gui->canvas, gui_px(gui, field), item.focused ? THEME_ACCENT : THEME_SHEEN);
    TextStyle style = text_label(TEXT_SIZE, ALIGN_LEFT);
    widget_text(gui, text_coloured(style, item.focused ? THEME_INK : THEME_TEXT_DIM),
                v2(field.x + PADDING, rect_centre(field).y), "Say something…");
}

void chat_draw_passing(const Chat *chat, const Gui *gui, const Client *client, Rect area) {
    draw_lines(chat, gui, client, lines_area_of(area), true);
    if (chat->writing) {
        draw_writing(chat, gui, field_of(area));
    }
}
