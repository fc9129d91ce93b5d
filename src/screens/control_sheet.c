#include "screens/control_sheet.h"

#include "platform/control_names.h"
#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"

/* In units. */
#define TALLEST_ROW 36.0f
#define PADDING 14.0f
#define RULE_HEIGHT 2.0f

#define GLASS_OPACITY 0.9f

/* Shares of a row's height. */
#define TEXT_SIZE 0.56f
#define HEADING_SIZE 0.5f

HudHints control_sheet_keys(const Settings *settings, int key_set) {
    HudHints names;
    for (int action = 0; action < ACTION_COUNT; action++) {
        names.controls[action] =
            readout_printf("%s", control_name_of_key(settings->keys[key_set].names[action]));
    }
    return names;
}

HudHints control_sheet_controller(const Settings *settings, const Bindings *wheel) {
    HudHints names;
    for (int action = 0; action < ACTION_COUNT; action++) {
        names.controls[action] =
            readout_printf("%s", wheel ? wheel->names[action]
                                       : control_name_on_pad(settings->pad_bindings.names[action]));
    }
    return names;
}

static const Bindings *first_wheel(const InputFrame *input) {
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        if (input->controllers[slot].labels) {
            return input->controllers[slot].labels;
        }
    }
    return NULL;
}

ControlSheet control_sheet_of(const Settings *settings, const Seats *seats,
                              const InputFrame *input) {
    ControlSheet sheet = {0};
    for (int set = 0; seats->count <= 1 && set < KEYBOARD_PLAYERS; set++) {
        sheet.columns[sheet.count++] = (ControlColumn){readout_printf("%s", set ? "OR" : "KEYS"),
                                                       control_sheet_keys(settings, set)};
    }
    for (int player = 0; seats->count > 1 && player < seats->count; player++) {
        if (seats->key_sets[player] != NO_KEYS && sheet.count < KEYBOARD_PLAYERS) {
            sheet.columns[sheet.count++] =
                (ControlColumn){readout_printf("PLAYER %d", player + 1),
                                control_sheet_keys(settings, seats->key_sets[player])};
        }
    }
    const Bindings *wheel = first_wheel(input);
    sheet.columns[sheet.count++] = (ControlColumn){readout_printf("%s", wheel ? "WHEEL" : "PAD"),
                                                   control_sheet_controller(settings, wheel)};
    return sheet;
}

static bool is_bound(const ControlSheet *sheet, int action) {
    for (int i = 0; i < sheet->count; i++) {
        if (sheet->columns[i].names.controls[action].text[0]) {
            return true;
        }
    }
    return false;
}

/* Column 0 holds the actions. */
static void draw_cell(const Gui *gui, const ControlSheet *sheet, TextStyle style, Rect row,
                      int column, const char *text) {
    float padding = PADDING * gui->unit_px;
    float width = (row.width - padding) / (float)(sheet->count + 1);
    style.most_width_px = width - padding / 2;
    text_draw(gui->canvas, style, v2(row.x + padding + width * (float)column, rect_centre(row).y),
              text);
}

static void draw_action(const Gui *gui, const ControlSheet *sheet, int action, Rect row) {
    TextStyle style = text_label(TEXT_SIZE * row.height, ALIGN_LEFT);
    draw_cell(gui, sheet, text_coloured(style, THEME_TEXT_DIM), row, 0, ACTION_LABELS[action]);
    for (int i = 0; i < sheet->count; i++) {
        const char *name = sheet->columns[i].names.controls[action].text;
        draw_cell(gui, sheet, name[0] ? style : text_coloured(style, THEME_RULE), row, i + 1,
                  name[0] ? name : "–");
    }
}

void control_sheet_draw(const Gui *gui, const ControlSheet *sheet, Rect area) {
    int rows = 1;
    for (int action = 0; action < ACTION_COUNT; action++) {
        rows += is_bound(sheet, action);
    }
    area.height = lesser(TALLEST_ROW, area.height / (float)rows);
    Rect row = gui_px(gui, area);
    row.height = floorf(row.height);
    shape_rect(gui->canvas, (Rect){row.x, row.y, row.width, row.height * (float)rows},
               colour_faded(THEME_INK, GLASS_OPACITY));
    shape_rect(gui->canvas, (Rect){row.x, row.y, row.width, RULE_HEIGHT * gui->unit_px},
               THEME_ACCENT);

    TextStyle heading = text_caption(HEADING_SIZE * row.height, ALIGN_LEFT);
    draw_cell(gui, sheet, heading, row, 0, "CONTROLS");
    for (int i = 0; i < sheet->count; i++) {
        draw_cell(gui, sheet, text_coloured(heading, THEME_ACCENT), row, i + 1,
                  sheet->columns[i].heading.text);
    }
    for (int action = 0, shown = 0; action < ACTION_COUNT; action++) {
        if (is_bound(sheet, action)) {
            row.y += row.height;
            if (shown++ % 2 == 0) {
                shape_rect(gui->canvas, row, THEME_SHEEN);
            }
            draw_action(gui, sheet, action, row);
        }
    }
}
