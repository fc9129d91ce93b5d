#include "screens/picture_page.h"

#include "ui/page.h"
#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <assert.h>
#include <ctype.h>

/* In a page's units. */
#define PANEL_WIDTH 400.0f
#define MARGIN 28.0f
#define TITLE_SIZE 40.0f
#define TITLE_HEIGHT 76.0f
#define HELP_HEIGHT 44.0f
#define HELP_SIZE 13.0f

/* Shares of a row's height. */
#define TEXT_SIZE 0.62f
#define PADDING 0.6f

typedef struct {
    const char *key;
    const char *label;
    FloatList steps;  /* of a number */
    const char *zero; /* what a number's 0 means */
} Row;

// clang-format off
static const Row ROWS[] = {
    {.key = "render.quality", .label = "Quality"},
    {.key = "render.scale", .label = "Render scale", .steps = {{0.25f, 0.5f, 0.67f, 0.75f, 1, 1.5f, 2}, 7}},
    {.key = "display.fullscreen", .label = "Full screen"},
    {.key = "display.vsync", .label = "Vsync"},
    {"display.frame_cap", "Frame cap", {{0, 30, 60, 90, 120, 144, 240}, 7}, "none"},
    {.key = "render.aa", .label = "Anti-aliasing"},
    {"render.anisotropy", "Anisotropy", {{0, 1, 2, 4, 8, 16}, 6}, "auto"},
    {.key = "render.shadows", .label = "Sun shadows"},
    {.key = "render.ssao", .label = "Ambient occlusion"},
    {.key = "render.lamps", .label = "Lamps"},
    {.key = "render.lamp_shadows", .label = "Lamp shadows"},
    {.key = "render.beams", .label = "Beams"},
    {.key = "render.ssr", .label = "Reflections"},
    {.key = "render.foliage", .label = "Foliage"},
    {.key = "render.particles", .label = "Dust and flames"},
    {.key = "render.wheel_blur", .label = "Wheel blur"},
    {.key = "render.motion_blur", .label = "Motion blur"},
    {.key = "render.dof", .label = "Depth of field"},
    {.key = "render.bloom", .label = "Bloom"},
    {.key = "render.auto_exposure", .label = "Auto exposure"},
    {.label = "Back"},
};
// clang-format on

static const Field *field_of(const Row *row) {
    const Field *field = field_find(settings_fields(), row->key);
    assert(field);
    return field;
}

/* A number that is between two steps goes to the one on that side. Past an end it wraps round. */
static float next_step(const FloatList *steps, float value, int direction) {
    int first = direction > 0 ? 0 : steps->count - 1;
    for (int i = first; i >= 0 && i < steps->count; i += direction) {
        if ((steps->values[i] - value) * (float)direction > 0) {
            return steps->values[i];
        }
    }
    return steps->values[first];
}

static int count_choices(const Field *field) {
    int count = 0;
    while (field->choices[count]) {
        count++;
    }
    assert(count > 0);
    return count;
}

static void step_value(const Row *row, Settings *settings, int direction) {
    const Field *field = field_of(row);
    void *member = (char *)settings + field->offset;
    if (field->kind == FIELD_SWITCH) {
        *(bool *)member = !*(bool *)member;
    } else if (field->kind == FIELD_CHOICE) {
        *(int *)member = int_wrap(*(int *)member + direction, count_choices(field));
    } else if (field->kind == FIELD_INT) {
        *(int *)member = (int)next_step(&row->steps, (float)*(int *)member, direction);
    } else {
        *(float *)member = next_step(&row->steps, *(float *)member, direction);
    }
}

const char *picture_page_obey(PicturePage *page, Settings *settings, Command command, Arrow arrow) {
    int direction = command == COMMAND_PREVIOUS ? -1 : 1;
    if (command != COMMAND_ACCEPT && arrow != ARROW_LEFT && arrow != ARROW_RIGHT) {
        page->selected = int_wrap(page->selected + direction, COUNT_OF(ROWS));
        return NULL;
    }
    const Row *row = &ROWS[page->selected];
    if (row->key) {
        step_value(row, settings, direction);
    }
    return row->key;
}

bool picture_page_is_on_back(const PicturePage *page) {
    return !ROWS[page->selected].key;
}

static void draw_row(Canvas *canvas, const Row *row, const Settings *settings, Rect rect,
                     bool selected) {
    if (selected) {
        shape_panel(canvas, rect, THEME_ACCENT);
    }
    float padding = PADDING * rect.height;
    float middle = rect_centre(rect).y;
    TextStyle label = text_label(TEXT_SIZE * rect.height, ALIGN_LEFT);
    text_draw(canvas, text_coloured(label, selected ? THEME_INK : THEME_TEXT_DIM),
              v2(rect.x + padding, middle), row->label);
    if (!row->key) {
        return;
    }
    char value[FIELD_TEXT_SIZE];
    field_format(field_of(row), settings, value, sizeof value);
    TextStyle reading = text_display(TEXT_SIZE * rect.height, ALIGN_RIGHT);
    text_draw(canvas, text_coloured(reading, selected ? THEME_INK : THEME_TEXT),
              v2(rect.x + rect.width - padding, middle),
              row->zero && value[0] == '0' ? row->zero : value);
}

void picture_page_draw(const PicturePage *page, const Settings *settings, Canvas *canvas,
                       Rect window) {
    float unit = page_fit(window).unit_px;
    Rect panel = {window.x, window.y, roundf(PANEL_WIDTH * unit), window.height};
    shape_rect(canvas, panel, THEME_GLASS);

    Rect row = {panel.x + MARGIN * unit, panel.y + TITLE_HEIGHT * unit,
                panel.width - 2 * MARGIN * unit,
                floorf((panel.height - (TITLE_HEIGHT + HELP_HEIGHT) * unit) / COUNT_OF(ROWS))};
    row.height = lesser(row.height, TITLE_HEIGHT * unit / 2);
    float left = row.x + PADDING * row.height;
    text_draw(canvas, text_display(TITLE_SIZE * unit, ALIGN_LEFT),
              v2(left, panel.y + TITLE_HEIGHT * unit / 2), "PICTURE");
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        draw_row(canvas, &ROWS[i], settings, row, i == page->selected);
        row.y += row.height;
    }

    if (!picture_page_is_on_back(page)) {
        char help[FIELD_TEXT_SIZE];
        snprintf(help, sizeof help, "%s", field_of(&ROWS[page->selected])->help);
        help[0] = (char)toupper(help[0]);
        TextStyle style = text_coloured(text_label(HELP_SIZE * unit, ALIGN_LEFT), THEME_TEXT_DIM);
        style.most_width_px = panel.x + panel.width - left - MARGIN * unit / 2;
        text_draw(canvas, style, v2(left, row.y + HELP_HEIGHT * unit / 2), help);
    }
}
