#include "ui/widgets.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <ctype.h>

/* In units. */
#define TITLE_SIZE 58.0f
#define TITLE_INDENT 28.0f
#define SHADE_FADE 260.0f
#define SLIDE_IN 36.0f
#define FOOT_MIDDLE 676.0f
#define FOOT_SIZE 18.0f
#define KEY_PADDING 9.0f
#define KEY_HEIGHT 26.0f
#define HINT_GAP 22.0f
#define SCROLL_GAP 14.0f
#define SCROLL_WIDTH 3.0f
static const Rect TITLE_MARK = {PAGE_MARGIN + 4, 52, 11, 42};

/* Shares of a row's height. */
#define PADDING 0.45f
#define BUTTON_SIZE 0.58f
#define LABEL_SIZE 0.5f
#define VALUE_SIZE 0.54f
#define HEADING_SIZE 0.4f
#define ARROW_SIZE 0.14f
#define MARK_WIDTH 0.12f

/* Of its width: where a choice's value begins. */
#define VALUE_LEFT 0.46f

#define SHADE_OPACITY 0.9f
#define ARRIVING_S 0.18f
#define ROW_DELAY_S 0.018f
#define LIGHTING_S 0.1f

static float eased(float share) {
    return 1 - square(1 - saturate(share));
}

void widget_title(Gui *gui, const char *title, float shade_width) {
    Colour shade = colour_faded(THEME_INK, SHADE_OPACITY);
    float edge_px = roundf(gui_point_px(gui, shade_width, 0).x);
    shape_rect(gui->canvas, (Rect){0, 0, edge_px, gui->window.height}, shade);
    shape_gradient(gui->canvas, (Rect){edge_px, 0, SHADE_FADE * gui->unit_px, gui->window.height},
                   shade, colour_faded(THEME_INK, 0));

    Rect mark = gui_px(gui, TITLE_MARK);
    shape_panel(gui->canvas, mark, THEME_ACCENT);
    TextStyle style = text_display(TITLE_SIZE * gui->unit_px, ALIGN_LEFT);
    style.most_width_px = (gui->width - 2 * PAGE_MARGIN - TITLE_INDENT) * gui->unit_px;
    text_draw(gui->canvas, style, v2(mark.x + TITLE_INDENT * gui->unit_px, rect_centre(mark).y),
              title);
}

static void draw_scroll_bar(const Gui *gui) {
    const GuiColumn *column = &gui->column;
    float whole = (float)column->row_count * column->pitch;
    if (whole <= column->area.height + column->pitch / 2) {
        return;
    }
    Rect bar = {rect_right(column->area) + SCROLL_GAP, column->area.y, SCROLL_WIDTH,
                column->area.height};
    shape_rect(gui->canvas, gui_px(gui, bar), THEME_RULE);
    float shown = floorf(bar.height / column->pitch) / (float)column->row_count;
    bar.y += bar.height * (float)column->first_shown / (float)column->row_count;
    bar.height *= shown;
    shape_rect(gui->canvas, gui_px(gui, bar), THEME_ACCENT);
}

/* Leftwards from `right_px`. Gives where the next may end. */
static float draw_hint(const Gui *gui, float right_px, const char *key, const char *what) {
    float unit = gui->unit_px;
    Vec2 at = v2(right_px, gui_point_px(gui, 0, FOOT_MIDDLE).y);
    TextStyle key_style = text_coloured(text_display(FOOT_SIZE * unit, ALIGN_CENTRE), THEME_INK);
    float key_px = text_width_px(gui->canvas, key_style, key) + 2 * KEY_PADDING * unit;
    float what_px = text_width_px(gui->canvas, text_label(FOOT_SIZE * unit, ALIGN_RIGHT), what);
    float width_px = what_px + key_px + 2 * KEY_PADDING * unit;
    shape_panel(gui->canvas,
                (Rect){at.x - width_px, at.y - KEY_HEIGHT * unit / 2, width_px + KEY_PADDING * unit,
                       KEY_HEIGHT * unit},
                THEME_GLASS);
    text_draw(gui->canvas, text_label(FOOT_SIZE * unit, ALIGN_RIGHT), at, what);
    at.x -= width_px - key_px / 2;
    shape_panel(gui->canvas, rect_around(at, key_px, KEY_HEIGHT * unit), THEME_TEXT);
    text_draw(gui->canvas, key_style, at, key);
    return right_px - width_px - HINT_GAP * unit;
}

void widget_foot(Gui *gui) {
    canvas_set_opacity(gui->canvas, 1);
    draw_scroll_bar(gui);
    float right_px = gui_point_px(gui, gui->width - PAGE_MARGIN, 0).x;
    if (gui->accept_label) {
        right_px = draw_hint(gui, right_px, gui->back_label, "Back");
        right_px = draw_hint(gui, right_px, gui->accept_label, "Choose");
    }
    if (gui->help && gui->help[0]) {
        char help[FIELD_TEXT_SIZE];
        snprintf(help, sizeof help, "%c%s", toupper((unsigned char)gui->help[0]), gui->help + 1);
        Vec2 at = gui_point_px(gui, PAGE_MARGIN, FOOT_MIDDLE);
        TextStyle style = text_label(FOOT_SIZE * gui->unit_px, ALIGN_LEFT);
        style.most_width_px = right_px - at.x;
        text_draw(gui->canvas, text_coloured(style, THEME_TEXT_DIM), at, help);
    }
}

/* Rows slide in one after another. Gives this one's pixels, and fades what is drawn next. */
static Rect arriving(const Gui *gui, Rect rect) {
    float place = (float)int_max(gui->column.row_count - gui->column.first_shown, 0);
    float share = eased((gui->age_s - ROW_DELAY_S * place) / ARRIVING_S);
    canvas_set_opacity(gui->canvas, share);
    rect.x -= SLIDE_IN * (1 - share);
    return gui_px(gui, rect);
}

void widget_heading(Gui *gui, const char *text) {
    Rect rect;
    if (gui_row(gui, &rect)) {
        Rect row = arriving(gui, rect);
        TextStyle style = text_caption(HEADING_SIZE * row.height, ALIGN_LEFT);
        Vec2 at = v2(row.x + PADDING * row.height, rect_bottom(row) - HEADING_SIZE * row.height);
        text_draw(gui->canvas, text_coloured(style, THEME_ACCENT), at, text);
        canvas_set_opacity(gui->canvas, 1);
    }
}

static void draw_button(const Gui *gui, GuiItem item, const char *label, Align align) {
    Rect row = arriving(gui, item.rect);
    shape_panel(gui->canvas, row, THEME_SHEEN);
    if (item.focused) {
        Rect lit = row;
        lit.width *= lerp(0.6f, 1, eased(gui->focus_age_s / LIGHTING_S));
        shape_panel(gui->canvas, lit, THEME_ACCENT);
    }
    TextStyle style = text_display(BUTTON_SIZE * row.height, align);
    style.colour = item.focused ? THEME_INK : THEME_TEXT;
    style.most_width_px = row.width - 2 * PADDING * row.height;
    float x = align == ALIGN_LEFT ? row.x + PADDING * row.height : rect_centre(row).x;
    text_draw(gui->canvas, style, v2(x, rect_centre(row).y), label);
    canvas_set_opacity(gui->canvas, 1);
}

bool widget_button(Gui *gui, const char *label, const char *help) {
    GuiItem item = gui_row_item(gui, help);
    if (item.shown) {
        draw_button(gui, item, label, ALIGN_LEFT);
    }
    return item.chosen;
}

bool widget_button_at(Gui *gui, Rect rect, const char *label, const char *help) {
    GuiItem item = gui_item(gui, rect, help);
    draw_button(gui, item, label, ALIGN_CENTRE);
    return item.chosen;
}

bool widget_back(Gui *gui, const char *label) {
    bool backs = widget_button(gui, label, NULL) || gui_take(gui, GUI_BACK);
    gui->cue = backs ? CUE_BACK : gui->cue;
    return backs;
}

static int step_asked(Gui *gui, GuiItem item) {
    int step = item.chosen;
    if (item.focused && !item.chosen) {
        step = gui_take(gui, GUI_LEFT) ? -1 : gui_take(gui, GUI_RIGHT);
    }
    gui->cue = step ? CUE_TICK : gui->cue;
    return step;
}

static void draw_arrow(Canvas *canvas, Vec2 at, float size_px, Colour colour) {
    Vec2 corners[] = {v2(at.x - size_px / 2, at.y - size_px), v2(at.x + size_px, at.y),
                      v2(at.x - size_px / 2, at.y + size_px)};
    shape_polygon(canvas, corners, COUNT_OF(corners), colour);
}

static Rect value_area(Rect row) {
    float left = row.x + VALUE_LEFT * row.width;
    return (Rect){left, row.y, rect_right(row) - left - PADDING * row.height, row.height};
}

static void draw_choice(const Gui *gui, GuiItem item, const char *label, const char *value) {
    Canvas *canvas = gui->canvas;
    Rect row = arriving(gui, item.rect);
    Rect area = value_area(row);
    float middle = rect_centre(row).y;
    if (item.focused) {
        shape_panel(canvas, row, THEME_SHEEN);
        shape_panel(canvas, (Rect){row.x, row.y, MARK_WIDTH * row.height, row.height},
                    THEME_ACCENT);
    }
    Colour arrows = item.focused ? THEME_ACCENT : THEME_RULE;
    float arrow_px = ARROW_SIZE * row.height;
    draw_arrow(canvas, v2(area.x + arrow_px, middle), -arrow_px, arrows);
    draw_arrow(canvas, v2(rect_right(area) - arrow_px, middle), arrow_px, arrows);

    TextStyle style = text_label(LABEL_SIZE * row.height, ALIGN_LEFT);
    style.colour = item.focused ? THEME_TEXT : THEME_TEXT_DIM;
    style.most_width_px = area.x - row.x - PADDING * row.height;
    text_draw(canvas, style, v2(row.x + PADDING * row.height, middle), label);
    style = text_display(VALUE_SIZE * row.height, ALIGN_CENTRE);
    style.most_width_px = area.width - 2 * PADDING * row.height;
    text_draw(canvas, style, rect_centre(area), value);
    canvas_set_opacity(canvas, 1);
}

int widget_choice(Gui *gui, const char *label, const char *value, const char *help) {
    GuiItem item = gui_row_item(gui, help);
    if (item.shown) {
        draw_choice(gui, item, label, value);
    }
    Rect back_arrow = value_area(gui_px(gui, item.rect));
    back_arrow.x -= back_arrow.height;
    back_arrow.width = 2 * back_arrow.height;
    int step = step_asked(gui, item);
    return item.clicked && rect_holds(back_arrow, gui->event.at_px) ? -1 : step;
}

bool widget_slider(Gui *gui, const SliderDef *def, float *value, const char *reading,
                   const char *help) {
    GuiItem item = gui_row_item(gui, help);
    Rect row = gui_px(gui, item.rect);
    float before = *value;
    if (item.clicked) {
        gui->dragging = rect_holds(slider_grip(row), gui->event.at_px);
    }
    if (item.focused && gui->dragging && (item.clicked || gui_take(gui, GUI_POINT))) {
        *value = slider_value_at(def, row, gui->event.at_px.x);
    } else if (!item.clicked) {
        int step = step_asked(gui, item);
        *value = step ? slider_stepped(def, *value, step) : *value;
        *value = item.chosen && before >= def->high ? def->low : *value;
    }
    if (item.shown) {
        Slider slider = {def, *value, reading, .selected = item.focused};
        slider_draw(gui->canvas, &slider, arriving(gui, item.rect));
        canvas_set_opacity(gui->canvas, 1);
    }
    return *value != before;
}
