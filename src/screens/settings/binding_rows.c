#include "screens/settings/binding_rows.h"

#include "platform/control_names.h"
#include "platform/listener.h"
#include "platform/wheels.h"
#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/widgets.h"

#include <string.h>

/* Every control of a pad or a wheel can be bound, so waiting is their only way to say no. */
#define PATIENCE_S 6.0f

#define PULSE_RADPS 7.0f
#define DIMMEST_PULSE 0.55f

/* Shares of a row's width. */
#define CELLS_LEFT 0.45f
#define CELL_GAP 0.012f

/* Shares of its height. */
#define PADDING 0.45f
#define LABEL_SIZE 0.5f
#define CELL_SIZE 0.52f
#define HEADING_SIZE 0.4f

static const char ESCAPE[] = "Escape";

static const char *const ACTION_HELP[ACTION_COUNT] = {
    [ACTION_BRAKE] = "hold it at a standstill to reverse",
    [ACTION_HANDBRAKE] = "locks the rear wheels, to swing the tail round",
    [ACTION_CLUTCH] = "it works by itself; use this to launch, or to kick the tail out",
    [ACTION_SHIFT_UP] = "for when automatic gears are off, under Assists",
    [ACTION_SHIFT_DOWN] = "for when automatic gears are off, under Assists",
    [ACTION_RESET] = "puts the car back on the road",
    [ACTION_REWIND] = "hold it to go back in time, when you play alone",
    [ACTION_CAMERA] = "steps through the cameras",
    [ACTION_LOOK_BACK] = "hold it to see who is behind",
    [ACTION_LINE] = "steps the racing line through off, braking only and full",
};

static const Wheel *own_wheel(const BindingRows *rows) {
    int slot = rows->input ? wheels_own_slot(input_wheels(rows->input)) : -1;
    return slot >= 0 ? &input_wheels(rows->input)->open[slot] : NULL;
}

/* A wheel's bindings in force are partly its model's, so they are gathered in `spare`. */
static BindingTable table_of(const BindingRows *rows, Bindings *spare) {
    if (rows->kind == DEVICE_WHEEL) {
        wheels_own_bindings(input_wheels(rows->input), spare);
        return (BindingTable){rows->kind, spare};
    }
    Settings *settings = rows->settings;
    return (BindingTable){rows->kind,
                          rows->kind == DEVICE_PAD ? &settings->pad_bindings : settings->keys};
}

/* Words */

typedef struct {
    char text[FIELD_TEXT_SIZE];
} Words;

static Words control_in_words(const BindingRows *rows, BindingTable table, const char *control) {
    const Wheel *wheel = own_wheel(rows);
    Words words;
    BindingPlace place;
    WheelControl parsed = {0};
    Error error;
    if (rows->kind != DEVICE_WHEEL) {
        bool is_key = rows->kind == DEVICE_KEYBOARD;
        SDL_strlcpy(words.text,
                    is_key ? control_name_of_key(control) : control_name_on_pad(control),
                    sizeof words.text);
    } else if (wheel &&
               binding_find(table, control, (BindingPlace){.action = ACTION_COUNT}, &place)) {
        memcpy(words.text, wheel->layout.labels.names[place.action], sizeof words.text);
    } else {
        wheel_control_parse(control, &parsed, &error);
        wheel_control_label(&parsed, words.text);
    }
    return words;
}

static Words place_in_words(const BindingRows *rows, BindingPlace place) {
    Words words;
    const char *label = ACTION_LABELS[place.action];
    if (place.set == rows->asked.set) {
        snprintf(words.text, sizeof words.text, "“%s”", label);
    } else {
        snprintf(words.text, sizeof words.text, "player %d’s “%s”", place.set + 1, label);
    }
    return words;
}

/* Asking */

/* With a wheel's axis, the same again measures it afresh. */
static bool can_be_cleared(const BindingRows *rows, const char *binding) {
    bool is_axis = rows->kind == DEVICE_WHEEL && strncmp(binding, "axis", strlen("axis")) == 0;
    return binding[0] && !is_axis && !binding_is_needed(rows->kind, rows->asked);
}

static void ask(BindingRows *rows, Gui *gui, BindingTable table, BindingPlace place) {
    static const char *const QUESTIONS[] = {
        [DEVICE_KEYBOARD] = "Press a key, or Esc to leave it as it is.",
        [DEVICE_PAD] = "Press a button or push a stick, or wait to leave it as it is.",
        [DEVICE_WHEEL] = "Work a control and let it go, or wait to leave it as it is."};
    rows->is_asking = true;
    rows->asked = place;
    rows->asked_at_s = gui->age_s;
    rows->was_refused = false;
    gui->dragging = false;
    SDL_strlcpy(rows->title, ACTION_LABELS[place.action], sizeof rows->title);
    size_t length = SDL_strlcpy(rows->news, QUESTIONS[rows->kind], sizeof rows->news);
    const char *binding = binding_at(table, place);
    if (can_be_cleared(rows, binding)) {
        snprintf(rows->news + length, sizeof rows->news - length,
                 "\n%.80s again leaves it with none.", control_in_words(rows, table, binding).text);
    }
    listener_start(input_listener(rows->input), rows->kind);
}

static void stop_asking(BindingRows *rows, Gui *gui, Cue cue) {
    listener_stop(input_listener(rows->input));
    rows->is_asking = false;
    rows->news[0] = '\0';
    gui->cue = cue;
}

#define TELL(rows, ...) snprintf((rows)->news, sizeof(rows)->news, __VA_ARGS__)

static void bind(BindingRows *rows, BindingTable table, const char *control) {
    Words new = control_in_words(rows, table, control);
    Words old = control_in_words(rows, table, binding_at(table, rows->asked));
    Rebound rebound = rebind(table, rows->asked, control);
    Words other = place_in_words(rows, rebound.other);
    rows->was_refused = rebound.outcome >= REBIND_NEEDED;
    if (rebound.outcome == REBIND_RESERVED) {
        TELL(rows, "%.80s has a job of its own in the menus. Choose another.", new.text);
    } else if (rebound.outcome == REBIND_NEEDED) {
        TELL(rows, "%.80s is needed for %.80s. Give that another first.", new.text, other.text);
    } else if (rebound.outcome == REBIND_SWAPPED) {
        TELL(rows, "%.80s was taken from %.80s, which now has %.80s.", new.text, other.text,
             binding_at(table, rebound.other)[0] ? old.text : "none");
    }
}

/* Escape calls the question off, unless it is being given back its usual job. */
static bool calls_off(const BindingRows *rows, BindingTable table, const char *control) {
    BindingPlace holder;
    return rows->kind == DEVICE_KEYBOARD && strcmp(control, ESCAPE) == 0 &&
           (rows->asked.action != ACTION_PAUSE ||
            binding_find(table, ESCAPE, rows->asked, &holder));
}

static void answer(BindingRows *rows, Gui *gui, const char *control) {
    Bindings spare;
    BindingTable table = table_of(rows, &spare);
    char *binding = binding_at(table, rows->asked);
    stop_asking(rows, gui, CUE_BACK);
    if (calls_off(rows, table, control)) {
        return;
    }
    if (binding_is_same(rows->kind, binding, control) && can_be_cleared(rows, binding)) {
        binding[0] = '\0';
    } else {
        bind(rows, table, control);
    }
    if (rows->kind == DEVICE_WHEEL) {
        wheels_note_changes(input_wheels(rows->input), &spare, &rows->settings->wheel_bindings);
    }
    gui->cue = rows->was_refused ? CUE_REFUSE : CUE_CHOOSE;
}

static float patience_left(const BindingRows *rows, const Gui *gui) {
    return rows->kind == DEVICE_KEYBOARD ? 1 : 1 - (gui->age_s - rows->asked_at_s) / PATIENCE_S;
}

void binding_rows_listen(BindingRows *rows, Gui *gui) {
    if (!rows->is_asking) {
        return;
    }
    ControlListener *listener = input_listener(rows->input);
    char control[FIELD_TEXT_SIZE];
    bool is_gone = !listener->is_on || (rows->kind == DEVICE_WHEEL && !own_wheel(rows));
    if (!is_gone && listener_take(listener, control)) {
        answer(rows, gui, control);
    } else if (is_gone || patience_left(rows, gui) <= 0 || gui_take(gui, GUI_BACK) ||
               gui_take(gui, GUI_ACCEPT) || gui_take(gui, GUI_PRESS)) {
        stop_asking(rows, gui, CUE_BACK);
    }
    gui->event.kind = GUI_NOTHING;
    gui->accept_label = NULL;
    gui->back_label = "Esc";
}

void binding_rows_tell(const BindingRows *rows, const Gui *gui, SideCard *card) {
    if (rows->news[0]) {
        card->title = rows->title;
        card->text = rows->news;
        card->is_urgent = true;
        card->shows_wheel = false;
        card->time_left = rows->is_asking ? patience_left(rows, gui) : 0;
    }
}

/* The table */

static Rect cell_of(Rect row, DeviceKind kind, int set) {
    float pitch = row.width * (1 - CELLS_LEFT + CELL_GAP) / (float)binding_set_count(kind);
    return (Rect){row.x + row.width * CELLS_LEFT + pitch * (float)set, row.y,
                  pitch - row.width * CELL_GAP, row.height};
}

static void run_heading(Gui *gui, DeviceKind kind) {
    static const char *const PLAYERS[KEYBOARD_PLAYERS] = {"PLAYER 1", "PLAYER 2"};
    Rect rect;
    bool shown = gui_row(gui, &rect);
    gui->column.row_count--;
    widget_heading(gui, "CONTROLS");
    for (int set = 0; shown && kind == DEVICE_KEYBOARD && set < KEYBOARD_PLAYERS; set++) {
        Rect cell = widget_arriving(gui, cell_of(rect, kind, set));
        float size_px = HEADING_SIZE * cell.height;
        text_draw(gui->canvas, text_caption(size_px, ALIGN_CENTRE),
                  v2(rect_centre(cell).x, rect_bottom(cell) - size_px), PLAYERS[set]);
    }
}

static void draw_cell(const BindingRows *rows, const Gui *gui, BindingTable table,
                      BindingPlace place, GuiItem item) {
    Rect cell = widget_arriving(gui, item.rect);
    const char *binding = binding_at(table, place);
    Words words = control_in_words(rows, table, binding);
    const char *text = binding[0] ? words.text : "–";
    BindingPlace twin;
    Colour ink = binding_find(table, binding, place, &twin) ? THEME_DANGER : THEME_TEXT;
    Colour panel = item.focused ? THEME_ACCENT : THEME_SHEEN;
    if (item.focused && rows->is_asking) {
        float beat = cosf((gui->age_s - rows->asked_at_s) * PULSE_RADPS);
        panel = colour_faded(THEME_TEXT, lerp(DIMMEST_PULSE, 1, ramp(-1, 1, beat)));
        text = rows->kind == DEVICE_KEYBOARD ? "Press a key" : "Press or move";
    }
    shape_panel(gui->canvas, cell, panel);
    TextStyle style = text_display(CELL_SIZE * cell.height, ALIGN_CENTRE);
    style.colour = item.focused ? THEME_INK : (binding[0] ? ink : THEME_RULE);
    style.most_width_px = cell.width - PADDING * cell.height;
    text_draw(gui->canvas, style, rect_centre(cell), text);
}

static void run_row(BindingRows *rows, Gui *gui, BindingTable table, Action action) {
    Rect rect;
    bool shown = gui_row(gui, &rect);
    bool focused = false;
    for (int set = 0; set < binding_set_count(rows->kind); set++) {
        BindingPlace place = {set, action};
        GuiItem item = gui_cell(gui, cell_of(rect, rows->kind, set), ACTION_HELP[action]);
        if (item.chosen && rows->input) {
            ask(rows, gui, table, place);
        }
        if (shown) {
            draw_cell(rows, gui, table, place, item);
        }
        focused |= item.focused;
    }
    if (shown) {
        Rect row = widget_arriving(gui, rect);
        TextStyle style = text_label(LABEL_SIZE * row.height, ALIGN_LEFT);
        text_draw(gui->canvas, text_coloured(style, focused ? THEME_TEXT : THEME_TEXT_DIM),
                  v2(row.x + PADDING * row.height, rect_centre(row).y), ACTION_LABELS[action]);
    }
}

/* A wheel's steering is left to its set-up, which finds both ways at once. */
void binding_rows_run(BindingRows *rows, Gui *gui) {
    bool is_wheel = rows->kind == DEVICE_WHEEL;
    if (is_wheel && !own_wheel(rows)) {
        return;
    }
    Bindings spare;
    BindingTable table = table_of(rows, &spare);
    run_heading(gui, rows->kind);
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (!is_wheel || (action != ACTION_STEER_LEFT && action != ACTION_STEER_RIGHT)) {
            run_row(rows, gui, table, action);
        }
    }
    canvas_set_opacity(gui->canvas, 1);
}

/* A wheel of no known model has no defaults, and would be lost without its bindings. */
void binding_rows_restore(BindingRows *rows) {
    Settings *settings = rows->settings;
    Settings defaults = settings_defaults();
    if (rows->kind == DEVICE_KEYBOARD) {
        memcpy(settings->keys, defaults.keys, sizeof settings->keys);
    } else if (rows->kind == DEVICE_PAD) {
        settings->pad_bindings = defaults.pad_bindings;
    } else if (!own_wheel(rows) || own_wheel(rows)->model) {
        settings->wheel_bindings = defaults.wheel_bindings;
    }
    rows->news[0] = '\0';
}
