#include "screens/front/name_entry.h"

#include "net/messages.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "ui/widgets.h"

#include <SDL_stdinc.h>

#include <ctype.h>
#include <string.h>

/* In units. */
#define WIDTH (NAME_ENTRY_RIGHT - PAGE_MARGIN)
#define FIELD_HEIGHT 72.0f
#define FIELD_SIZE_UNITS 38.0f
#define FIELD_PADDING 22.0f
#define RULE_HEIGHT 3.0f
#define CARET_WIDTH 3.0f
#define KEYS_TOP 232.0f
#define KEY_PITCH 54.0f
#define KEY_GAP 6.0f
#define LAST_ROW_GAP 22.0f

#define COLUMNS 10
#define ROWS 4
#define BLINK_S 1.0f
#define LONGEST_LETTER 4 /* bytes */

enum {
    CAPITALS,
    SMALL_LETTERS,
    ACCENTS,
    SIGNS,
    ADDRESS_LETTERS, /* only ever the first set */
    LETTER_SET_COUNT
};

static const struct {
    const char *letters;
    const char *label;
} LETTER_SETS[LETTER_SET_COUNT] = {
    [CAPITALS] = {"ABCDEFGHIJKLMNOPQRSTUVWXYZ-_.'1234567890", "ABC"},
    [SMALL_LETTERS] = {"abcdefghijklmnopqrstuvwxyz-_.'1234567890", "abc"},
    [ACCENTS] = {"áàâäãåæçčéèêëíìîïłñóòôöõøœšßúùûüýž&#!?()", "áéö"},
    [SIGNS] = {".,:;!?'\"@#$%&*+-=/\\|()[]{}<>^_`~¿¡€£§°«»", "?!@"},
    [ADDRESS_LETTERS] = {"1234567890.:-_abcdefghijklmnopqrstuvwxyz", NULL},
};

static const struct {
    int first_set;
    size_t most_letters;
    size_t size; /* in bytes, with the final zero */
} KINDS[WRITING_KINDS] = {
    [WRITING_NAME] = {CAPITALS, NAME_MOST_LETTERS, FIELD_TEXT_SIZE},
    [WRITING_ADDRESS] = {ADDRESS_LETTERS, FIELD_TEXT_SIZE, FIELD_TEXT_SIZE},
    [WRITING_LINE] = {CAPITALS, FIELD_TEXT_SIZE, FIELD_TEXT_SIZE},
    [WRITING_ONLINE_NAME] = {CAPITALS, ONLINE_NAME_SIZE, ONLINE_NAME_SIZE},
};

/* The items after the letters. */
enum {
    SET_ITEM = COLUMNS * ROWS,
    SPACE_ITEM,
    DELETE_ITEM,
    DONE_ITEM,
};

void name_entry_open_as(NameEntry *entry, Gui *gui, const char *text, WritingKind kind) {
    *entry = (NameEntry){.kind = kind, .letter_set = KINDS[kind].first_set, .fresh = true};
    SDL_utf8strlcpy(entry->text, text, KINDS[kind].size);
    gui_open(gui, gui->on_keyboard ? DONE_ITEM : 0);
}

void name_entry_open(NameEntry *entry, Gui *gui, const char *name) {
    name_entry_open_as(entry, gui, name, WRITING_NAME);
}

static bool rub_out(NameEntry *entry) {
    entry->fresh = false;
    return text_rub_out(entry->text);
}

static bool write_letter(NameEntry *entry, const char *letter) {
    size_t length = entry->fresh ? 0 : strlen(entry->text);
    bool full =
        !entry->fresh && (SDL_utf8strlen(entry->text) >= KINDS[entry->kind].most_letters ||
                          length + (size_t)text_letter_size(letter) >= KINDS[entry->kind].size);
    if (full || iscntrl((unsigned char)*letter) || (*letter == ' ' && length == 0)) {
        return false;
    }
    snprintf(entry->text + length, sizeof entry->text - length, "%.*s", text_letter_size(letter),
             letter);
    entry->fresh = false;
    return true;
}

static void obey(NameEntry *entry, Gui *gui, const char *letter) {
    bool done = *letter == '\b' ? rub_out(entry) : write_letter(entry, letter);
    entry->written_s = gui->age_s;
    gui->cue = done ? CUE_TICK : CUE_REFUSE;
}

void name_entry_type(NameEntry *entry, Gui *gui, const char *typed) {
    for (; *typed; typed += text_letter_size(typed)) {
        obey(entry, gui, typed);
        gui->focus = DONE_ITEM;
    }
}

static void draw_field(const NameEntry *entry, const Gui *gui, const char *placeholder) {
    Rect field = {PAGE_MARGIN, PAGE_TOP, WIDTH, FIELD_HEIGHT};
    Rect rule = {field.x, rect_bottom(field) - RULE_HEIGHT, field.width, RULE_HEIGHT};
    shape_rect(gui->canvas, gui_px(gui, field), THEME_SHEEN);
    shape_rect(gui->canvas, gui_px(gui, rule), THEME_ACCENT);

    TextStyle style = text_display(FIELD_SIZE_UNITS, ALIGN_LEFT);
    const char *shown = widget_text_tail(gui, style, field.width - 2 * FIELD_PADDING,
                                         entry->text[0] ? entry->text : placeholder);
    style.colour = !entry->text[0] ? THEME_RULE : entry->fresh ? THEME_ACCENT : THEME_TEXT;
    Vec2 at = v2(field.x + FIELD_PADDING, rect_centre(field).y);
    float width = widget_text(gui, style, at, shown);
    if (fmodf(gui->age_s - entry->written_s, BLINK_S) < BLINK_S / 2) {
        at.x += entry->text[0] ? width + 2 * CARET_WIDTH : -3 * CARET_WIDTH;
        shape_panel(gui->canvas, gui_px(gui, rect_around(at, CARET_WIDTH, FIELD_SIZE_UNITS)),
                    THEME_ACCENT);
    }
}

static Rect key_rect(int row, int column, int columns) {
    float pitch = (WIDTH + KEY_GAP) / COLUMNS;
    float top = KEYS_TOP + KEY_PITCH * (float)row + (row > ROWS ? LAST_ROW_GAP : 0);
    return (Rect){PAGE_MARGIN + pitch * (float)column, top, pitch * (float)columns - KEY_GAP,
                  KEY_PITCH - KEY_GAP};
}

static void run_letters(NameEntry *entry, Gui *gui) {
    const char *letter = LETTER_SETS[entry->letter_set].letters;
    for (int i = 0; i < COLUMNS * ROWS; i++, letter += text_letter_size(letter)) {
        char label[LONGEST_LETTER + 1];
        snprintf(label, sizeof label, "%.*s", text_letter_size(letter), letter);
        if (widget_key(gui, key_rect(i / COLUMNS, i % COLUMNS, 1), label, NULL)) {
            obey(entry, gui, label);

            /* A name's first letter is a capital, and the rest seldom are. */
            bool first = SDL_utf8strlen(entry->text) == 1 && entry->letter_set == CAPITALS;
            entry->letter_set = first ? SMALL_LETTERS : entry->letter_set;
        }
    }
}

static void trim(char *text) {
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' '; length--) {
        text[length - 1] = '\0';
    }
}

NameOutcome name_entry_run(NameEntry *entry, Gui *gui, const char *placeholder) {
    const int side = 3;
    const int half = COLUMNS / 2;
    draw_field(entry, gui, placeholder);
    run_letters(entry, gui);
    int next_set = entry->letter_set < SIGNS ? entry->letter_set + 1 : CAPITALS;
    if (widget_key(gui, key_rect(ROWS, 0, side), LETTER_SETS[next_set].label, NULL)) {
        entry->letter_set = next_set;
    }
    if (widget_button_at(gui, key_rect(ROWS, side, COLUMNS - 2 * side), "Space", NULL)) {
        obey(entry, gui, " ");
    }
    if (widget_button_at(gui, key_rect(ROWS, COLUMNS - side, side), "Delete", NULL)) {
        obey(entry, gui, "\b");
    }
    bool done = widget_button_at(gui, key_rect(ROWS + 1, 0, half), "Done",
                                 gui->on_keyboard ? "type it, or pick its letters" : NULL);
    bool cancelled = widget_button_at(gui, key_rect(ROWS + 1, half, half), "Cancel", NULL);
    if (done || gui_take(gui, GUI_START)) {
        trim(entry->text);
        return NAME_DONE;
    }
    return cancelled || gui_take(gui, GUI_BACK) ? NAME_CANCELLED : NAME_WRITING;
}
