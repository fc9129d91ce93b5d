#include "ui/widgets.h"

#include "ui/shapes.h"
#include "ui/theme.h"

/* Shares of a row's height. */
#define PADDING 0.45f
#define BUTTON_SIZE 0.55f
#define LABEL_SIZE 0.5f
#define VALUE_SIZE 0.54f
#define HEADING_SIZE 0.4f
#define NOTE_SIZE 0.44f
#define ARROW_SIZE 0.17f
#define LINK_ARROWS 2.3f /* of an arrow's size: where a link's second one lies */

/* Of its width: where a choice's value begins. */
#define VALUE_LEFT 0.46f

/* Lighter than a shade, and darker than the scene, so that it shows over both. */
static const Colour BUTTON_COLOUR = {56, 55, 58, 165};

#define FOCUS_GLINT 0.35f
#define ARRIVING_S 0.24f
#define ROW_DELAY_S 0.018f
#define LIGHTING_S 0.1f

Rect widget_arriving(const Gui *gui, Rect rect) {
    float place = (float)int_max(gui->column.row_count - gui->column.first_shown, 0);
    float share = theme_eased((gui->age_s - ROW_DELAY_S * place) / ARRIVING_S);
    canvas_set_opacity(gui->canvas, share);
    rect.x -= PAGE_SLIDE_IN * (1 - share);
    return gui_px(gui, rect);
}

void widget_heading(Gui *gui, const char *text) {
    Rect rect;
    if (gui_row(gui, &rect)) {
        Rect row = widget_arriving(gui, rect);
        TextStyle style = text_caption(HEADING_SIZE * row.height, ALIGN_LEFT);
        Vec2 at = v2(row.x + PADDING * row.height, rect_bottom(row) - HEADING_SIZE * row.height);
        text_draw(gui->canvas, text_coloured(style, THEME_ACCENT), at, text);
        canvas_set_opacity(gui->canvas, 1);
    }
}

void widget_focus_plate(const Gui *gui, Rect rect_px) {
    float lit = theme_eased(gui->focus_age_s / LIGHTING_S);
    shape_panel(gui->canvas, rect_px,
                colour_mixed(THEME_ACCENT, THEME_TEXT, FOCUS_GLINT * (1 - lit)));
}

static void draw_button(const Gui *gui, GuiItem item, const char *label, const char *note,
                        Align align) {
    Rect row = widget_arriving(gui, item.rect);
    if (item.focused) {
        widget_focus_plate(gui, row);
    } else {
        shape_panel(gui->canvas, row, BUTTON_COLOUR);
    }
    float padding = PADDING * row.height;
    float middle = rect_centre(row).y;
    TextStyle style = text_display(BUTTON_SIZE * row.height, align);
    style.colour = item.focused ? THEME_INK : THEME_TEXT;
    style.most_width_px = row.width - (align == ALIGN_LEFT ? 2 : 1) * padding;
    if (note) {
        TextStyle quiet = text_label(NOTE_SIZE * row.height, ALIGN_RIGHT);
        quiet.colour = item.focused ? THEME_INK : THEME_TEXT_DIM;
        quiet.most_width_px = style.most_width_px / 2;
        style.most_width_px -=
            text_draw(gui->canvas, quiet, v2(rect_right(row) - padding, middle), note) +
            padding / 2;
    }
    text_draw(gui->canvas, style,
              v2(align == ALIGN_LEFT ? row.x + padding : rect_centre(row).x, middle), label);
    canvas_set_opacity(gui->canvas, 1);
}

bool widget_noted_button(Gui *gui, const char *label, const char *note, const char *help) {
    GuiItem item = gui_row_item(gui, help);
    if (item.shown) {
        draw_button(gui, item, text_capitals(label).text, note, ALIGN_LEFT);
    }
    return item.chosen;
}

bool widget_button(Gui *gui, const char *label, const char *help) {
    return widget_noted_button(gui, label, NULL, help);
}

bool widget_key(Gui *gui, Rect rect, const char *label, const char *help) {
    GuiItem item = gui_item(gui, rect, help);
    draw_button(gui, item, label, NULL, ALIGN_CENTRE);
    return item.chosen;
}

bool widget_button_at(Gui *gui, Rect rect, const char *label, const char *help) {
    return widget_key(gui, rect, text_capitals(label).text, help);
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

static Rect value_area(Rect row) {
    float left = row.x + VALUE_LEFT * row.width;
    return (Rect){left, row.y, rect_right(row) - left - PADDING * row.height, row.height};
}

/* Without its back arrow it reads as a way on to another page. */
static void draw_choice(const Gui *gui, GuiItem item, const char *label, const char *value,
                        bool steps_back) {
    Canvas *canvas = gui->canvas;
    Rect row = widget_arriving(gui, item.rect);
    Rect area = value_area(row);
    float middle = rect_centre(row).y;
    if (item.focused) {
        widget_focus_plate(gui, row);
    }
    Colour quiet = item.focused ? THEME_INK : THEME_TEXT_DIM;
    float arrow_px = ARROW_SIZE * row.height;
    float back_x = steps_back ? area.x + arrow_px : rect_right(area) - LINK_ARROWS * arrow_px;
    shape_arrow(canvas, v2(back_x, middle), arrow_px, steps_back ? -PI / 2 : PI / 2, quiet);
    shape_arrow(canvas, v2(rect_right(area) - arrow_px, middle), arrow_px, PI / 2, quiet);

    TextStyle style = text_label(LABEL_SIZE * row.height, ALIGN_LEFT);
    style.colour = quiet;
    style.most_width_px = area.x - row.x - PADDING * row.height;
    text_draw(canvas, style, v2(row.x + PADDING * row.height, middle), label);
    style = text_display(VALUE_SIZE * row.height, ALIGN_CENTRE);
    style.colour = item.focused ? THEME_INK : THEME_TEXT;
    style.most_width_px = area.width - 2 * PADDING * row.height;
    text_draw(canvas, style, rect_centre(area), value);
    canvas_set_opacity(canvas, 1);
}

int widget_choice(Gui *gui, const char *label, const char *value, const char *help) {
    GuiItem item = gui_row_item(gui, help);
    if (item.shown) {
        draw_choice(gui, item, label, value, true);
    }
    Rect back_arrow = value_area(gui_px(gui, item.rect));
    back_arrow.x -= back_arrow.height;
    back_arrow.width = 2 * back_arrow.height;
    int step = step_asked(gui, item);
    return item.clicked && rect_holds(back_arrow, gui->event.at_px) ? -1 : step;
}

bool widget_switch(Gui *gui, const char *label, bool *on, const char *help) {
    bool changes = widget_choice(gui, label, *on ? "On" : "Off", help) != 0;
    *on ^= changes;
    return changes;
}

bool widget_link(Gui *gui, const char *label, const char *value, const char *help) {
    GuiItem item = gui_row_item(gui, help);
    if (item.shown) {
        draw_choice(gui, item, label, value, false);
    }
    return item.chosen;
}

bool widget_slider(Gui *gui, const SliderDef *def, float *value, const char *reading,
                   const char *help) {
    GuiItem item = gui_row_item(gui, help);
    Rect row = gui_px(gui, item.rect);
    float before = *value;
    if (item.clicked) {
        gui->dragging = rect_holds(slider_grip(def, row), gui->event.at_px);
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
        slider_draw(gui->canvas, &slider, widget_arriving(gui, item.rect));
        canvas_set_opacity(gui->canvas, 1);
    }
    return *value != before;
}
