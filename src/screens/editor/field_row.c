#include "screens/editor/field_row.h"

#include "core/file.h"
#include "core/json_text.h"
#include "screens/field_label.h"
#include "view/hud/readout.h"

#include <SDL_stdinc.h>

#include <stdlib.h>
#include <string.h>

/* In units. */
#define LABEL_SHARE 0.44f
#define VALUE_PADDING 6.0f
#define SLACK 3.0f /* a press that moves no further is a click */
#define GAUGE_HEIGHT 2.0f
#define CARET_WIDTH 1.5f
#define RANGE_DRAG 300.0f /* takes a number from one end of its range to the other */

/* Of a range that is wider than this, or whose top is this many times its foot, a drag goes by the
 * number's own size. */
#define WIDEST_GAUGED 720.0f
#define SHARE_A_UNIT 0.01f
#define LEAST_A_UNIT 0.02f
#define FINE_SHARE 0.1f

#define TIME_STEP_H (5.0f / 60)
#define HOURS_A_UNIT 0.05f
#define LAST_TIME_H (24 - TIME_STEP_H)

#define SELECTED_OPACITY 0.45f

/* Room for a member of any kind. */
typedef union {
    float number;
    int whole;
    bool on;
    Vec3 colour;
    FloatList list;
    char text[FIELD_TEXT_SIZE];
} Value;

static Value value_of(const FieldRow *row) {
    Field alone = *row->field;
    alone.offset = 0;
    Value value = {.text = {0}};
    Error unheeded;
    field_parse(&alone, &value, row->value, &unheeded);
    return value;
}

static bool is_dragged(const Field *field) {
    return field->kind == FIELD_FLOAT || field->kind == FIELD_INT || field->kind == FIELD_TIME;
}

static float number_of(const FieldRow *row) {
    Value value = value_of(row);
    return row->field->kind == FIELD_INT ? (float)value.whole : value.number;
}

static bool has_gauge(const Field *field) {
    return is_dragged(field) && field->high - field->low <= WIDEST_GAUGED &&
           (field->low <= 0 || field->high / field->low <= WIDEST_GAUGED);
}

static void drag_number(RowEdit *edit, float by) {
    const Field *field = edit->field;
    if (field->kind == FIELD_TIME) {
        float time_h = TIME_STEP_H * roundf((edit->from_value + HOURS_A_UNIT * by) / TIME_STEP_H);
        SDL_strlcpy(edit->text, readout_hour(clamp(time_h, 0, LAST_TIME_H)).text,
                    sizeof edit->text);
        return;
    }
    float rate = has_gauge(field) ? (float)(field->high - field->low) / RANGE_DRAG
                                  : greater(SHARE_A_UNIT * fabsf(edit->from_value), LEAST_A_UNIT);
    double step = field->kind == FIELD_INT ? 1 : fmax(pow(10, floorf(log10f(rate))), SHARE_A_UNIT);
    double value = step * round((edit->from_value + rate * by) / step);
    snprintf(edit->text, sizeof edit->text, "%.7g", fmin(fmax(value, field->low), field->high) + 0);
}

static RowOutcome end(RowEdit *edit, RowOutcome outcome) {
    edit->field = NULL;
    edit->typing = false;
    return outcome;
}

static RowOutcome follow_drag(Panel *panel, RowEdit *edit) {
    float by = panel->pointer.x - edit->from_x;
    if (panel_take(panel, DESK_MOVE) && (edit->moved || fabsf(by) > SLACK)) {
        edit->moved = true;
        drag_number(edit, by * (panel->event->modifiers.shift ? FINE_SHARE : 1));
        return ROW_TRIED;
    }
    if (panel_take(panel, DESK_RELEASE)) {
        edit->typing = !edit->moved;
        return edit->moved ? end(edit, ROW_SET) : ROW_IDLE;
    }
    bool escapes = panel_take(panel, DESK_KEY) && strcmp(panel->event->text, "Escape") == 0;
    return escapes ? end(edit, ROW_CANCELLED) : ROW_IDLE;
}

static RowOutcome follow_typing(Panel *panel, RowEdit *edit) {
    if (panel_take(panel, DESK_TEXT)) {
        size_t length = edit->fresh ? 0 : strlen(edit->text);
        SDL_utf8strlcpy(edit->text + length, panel->event->text, sizeof edit->text - length);
        edit->fresh = false;
    } else if (panel_take(panel, DESK_KEY)) {
        const char *key = panel->event->text;
        if (strcmp(key, "Return") == 0 || strcmp(key, "Keypad Enter") == 0) {
            return end(edit, edit->fresh ? ROW_CANCELLED : edit->text[0] ? ROW_SET : ROW_CLEARED);
        }
        if (strcmp(key, "Escape") == 0) {
            return end(edit, ROW_CANCELLED);
        }
        if (strcmp(key, "Backspace") == 0) {
            text_rub_out(edit->text);
        }
        edit->fresh &= strcmp(key, "Backspace") != 0 && strcmp(key, "Right") != 0;
    }
    return ROW_IDLE;
}

static const char *const *choices_of(const FieldRow *row) {
    return row->choices ? row->choices : row->field->choices;
}

static const char *next_choice(const FieldRow *row, int way) {
    const char *const *choices = choices_of(row);
    int count = 0;
    int now = 0;
    for (; choices[count]; count++) {
        now = SDL_strcasecmp(choices[count], row->value) == 0 ? count : now;
    }
    return choices[int_wrap(now + way, int_max(count, 1))];
}

static RowOutcome begin(const Panel *panel, RowEdit *edit, Rect box, const FieldRow *row) {
    const char *value = row->value;
    bool at_once = row->field->kind == FIELD_SWITCH || choices_of(row);
    if (row->field->kind == FIELD_SWITCH) {
        value = value_of(row).on ? "off" : "on";
    } else if (at_once) {
        value = next_choice(row, panel->pointer.x < box.x + box.height ? -1 : 1);
    }
    *edit = (RowEdit){row->field,   !is_dragged(row->field),    .fresh = true,
                      .seen = true, .from_x = panel->pointer.x, .from_value = number_of(row)};
    SDL_utf8strlcpy(edit->text, value, sizeof edit->text);
    return at_once ? end(edit, ROW_SET) : ROW_IDLE;
}

/* What is too long for its box shows its end, where the letters are going. */
static void draw_typing(const Panel *panel, const RowEdit *edit, Rect words) {
    TextStyle style = text_label(PANEL_TEXT_SIZE, ALIGN_LEFT);
    const char *text = panel_text_tail(panel, style, words.width, edit->text);
    Rect span = {words.x, words.y + SLACK, panel_text_width(panel, style, text),
                 words.height - 2 * SLACK};
    if (edit->fresh) {
        panel_fill(panel, span, colour_faded(THEME_ACCENT, SELECTED_OPACITY));
    }
    panel_text(panel, style, words, text);
    panel_fill(panel, (Rect){rect_right(span), span.y, CARET_WIDTH, span.height}, THEME_ACCENT);
}

static void draw_value(const Panel *panel, const FieldRow *row, Rect box, Rect words) {
    const Field *field = row->field;
    Colour ink = row->given ? THEME_TEXT : colour_faded(THEME_TEXT_DIM, 1 - SELECTED_OPACITY / 2);
    char reading[2 * FIELD_TEXT_SIZE];
    const char *value = strcmp(field->key, "name") == 0 ? row->value : path_last_name(row->value);
    snprintf(reading, sizeof reading, "%s%s", value,
             row->value[0] ? field_label(field->key).unit : "none");
    if (field->kind == FIELD_SWITCH) {
        SDL_strlcpy(reading, value_of(row).on ? "on" : "off", sizeof reading);
    } else if (choices_of(row)) {
        panel_arrow(panel, v2(box.x + box.height / 2, rect_centre(box).y), -PI / 2, THEME_TEXT_DIM);
        panel_arrow(panel, v2(rect_right(box) - box.height / 2, rect_centre(box).y), PI / 2,
                    THEME_TEXT_DIM);
    } else if (field->kind == FIELD_COLOUR && row->value[0]) {
        panel_fill(panel, rect_inset((Rect){box.x, box.y, box.height, box.height}, SLACK),
                   readout_paint(value_of(row).colour));
    } else if (has_gauge(field)) {
        float high = field->kind == FIELD_TIME ? LAST_TIME_H : (float)field->high;
        float zero = ramp((float)field->low, high, 0);
        float share = ramp((float)field->low, high, number_of(row));
        panel_fill(panel,
                   (Rect){box.x + box.width * lesser(zero, share), rect_bottom(box) - GAUGE_HEIGHT,
                          box.width * fabsf(share - zero), GAUGE_HEIGHT},
                   row->given ? THEME_ACCENT : THEME_RULE);
    }
    panel_text(panel, text_coloured(text_label(PANEL_TEXT_SIZE, ALIGN_CENTRE), ink), words,
               reading);
}

RowOutcome field_row(Panel *panel, RowEdit *edit, Rect rect, const FieldRow *row) {
    Rect label = {rect.x, rect.y, LABEL_SHARE * rect.width, rect.height};
    Rect box = {rect_right(label), rect.y, rect.width - label.width, rect.height};
    Rect words = {box.x + VALUE_PADDING, box.y, box.width - 2 * VALUE_PADDING, box.height};
    bool active = edit->field == row->field;
    edit->seen |= active;
    panel->help = active || panel_hovers(panel, rect) ? row->field->help : panel->help;
    if (!panel->event) {
        panel_text(panel, text_coloured(text_label(PANEL_TEXT_SIZE, ALIGN_LEFT), THEME_TEXT_DIM),
                   label, field_label(row->field->key).words);
        panel_fill(panel, box, active || panel_hovers(panel, box) ? THEME_RULE : THEME_SHEEN);
        active && edit->typing ? draw_typing(panel, edit, words)
                               : draw_value(panel, row, box, words);
    }
    if (active) {
        return edit->typing ? follow_typing(panel, edit) : follow_drag(panel, edit);
    }
    if (panel_pressed(panel, box, DESK_LEFT)) {
        return begin(panel, edit, box, row);
    }
    return panel_pressed(panel, rect, DESK_RIGHT) ? ROW_CLEARED : ROW_IDLE;
}

bool field_row_json(Arena *arena, const Field *field, const char *typed, const char **out,
                    Error *error) {
    Field alone = *field;
    alone.offset = 0;
    Value value;
    if (!field_parse(&alone, &value, typed, error)) {
        return false;
    }
    *out = json_of_field(arena, &alone, &value);
    return true;
}
