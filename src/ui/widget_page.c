#include "ui/widget_page.h"

#include "ui/paragraph.h"
#include "ui/shapes.h"
#include "ui/theme.h"

#include <ctype.h>
#include <stdio.h>

/* In units. */
#define TITLE_SIZE 58.0f
#define TITLE_INDENT 28.0f
#define SHADE_LEAD 90.0f /* the fade begins this far inside the shade's width */
#define SHADE_FADE 380.0f
#define VEILED_BAND_WIDTH 520.0f
#define HEAD_SHADE_BOTTOM 190.0f
#define TROUBLE_PADDING 24.0f
#define TROUBLE_HEADING 64.0f
#define TROUBLE_SIZE 28.0f
#define TROUBLE_WORDS_SIZE 18.0f
#define TROUBLE_STRIPE 5.0f
#define FOOT_SHADE_TOP 590.0f
#define FOOT_MIDDLE 676.0f
#define FOOT_SIZE 18.0f
#define KEY_PADDING 9.0f
#define KEY_HEIGHT 26.0f
#define HINT_GAP 22.0f
#define HINT_OVERHANG (KEY_PADDING + THEME_SLANT * KEY_HEIGHT / 2) /* past its words */
#define SCROLL_GAP 22.0f
#define SCROLL_WIDTH 4.0f
static const Rect TITLE_MARK = {PAGE_MARGIN + 4, 52, 11, 42};

#define SHADE_OPACITY 0.84f
#define VEIL 0.62f
#define VEILED_BAND_OPACITY 0.55f /* a veil alone leaves the scene as light as the buttons */
#define HEAD_SHADE_OPACITY 0.55f
#define SHADE_STEPS 8
#define FOOT_SHADE_OPACITY 0.7f
#define TURNING_S 0.3f

float widget_arrival(const Gui *gui) {
    return theme_eased(gui->age_s / TURNING_S);
}

static TextStyle in_pixels(const Gui *gui, TextStyle style) {
    style.size_px *= gui->unit_px;
    style.most_width_px *= gui->unit_px;
    return style;
}

float widget_text(const Gui *gui, TextStyle style, Vec2 at, const char *text) {
    return text_draw(gui->canvas, in_pixels(gui, style), gui_point_px(gui, at.x, at.y), text) /
           gui->unit_px;
}

float widget_text_width(const Gui *gui, TextStyle style, const char *text) {
    return text_width_px(gui->canvas, in_pixels(gui, style), text) / gui->unit_px;
}

float widget_paragraph(const Gui *gui, TextStyle style, Rect box, const char *text) {
    return paragraph_draw(gui->canvas, in_pixels(gui, style), gui_px(gui, box), text) /
           gui->unit_px;
}

int widget_line_count(const Gui *gui, TextStyle style, float width, const char *text) {
    return paragraph_line_count(gui->canvas, in_pixels(gui, style), width * gui->unit_px, text);
}

const char *widget_text_tail(const Gui *gui, TextStyle style, float width, const char *text) {
    return text_tail(gui->canvas, in_pixels(gui, style), width * gui->unit_px, text);
}

float widget_trouble_height(const Gui *gui, float width, const char *message) {
    int lines = widget_line_count(gui, text_label(TROUBLE_WORDS_SIZE, ALIGN_LEFT),
                                  width - 2 * TROUBLE_PADDING, message);
    return TROUBLE_HEADING + PARAGRAPH_LEADING * TROUBLE_WORDS_SIZE * (float)lines +
           TROUBLE_PADDING;
}

void widget_trouble(const Gui *gui, Rect rect, const char *heading, const char *message) {
    shape_rect(gui->canvas, gui_px(gui, rect), THEME_GLASS);
    shape_rect(gui->canvas, gui_px(gui, (Rect){rect.x, rect.y, rect.width, TROUBLE_STRIPE}),
               THEME_DANGER);
    Rect words = rect_inset(rect, TROUBLE_PADDING);
    TextStyle style = text_display(TROUBLE_SIZE, ALIGN_LEFT);
    style.most_width_px = words.width;
    widget_text(gui, style, v2(words.x, words.y + TROUBLE_SIZE / 2), heading);
    words.y = rect.y + TROUBLE_HEADING;
    words.height = rect.height - TROUBLE_HEADING - TROUBLE_PADDING / 2;
    widget_paragraph(gui, text_label(TROUBLE_WORDS_SIZE, ALIGN_LEFT), words, message);
}

static GuiShade shade_of(const Gui *gui, float width) {
    if (width == WIDGET_SHADE_ALL) {
        return (GuiShade){VEILED_BAND_WIDTH, VEILED_BAND_OPACITY, VEIL};
    }
    if (width == WIDGET_SHADE_NONE) {
        return (GuiShade){.width = gui->last_shade.width};
    }
    return (GuiShade){width, .band = SHADE_OPACITY};
}

void widget_shade(Gui *gui, float width) {
    GuiShade to = shade_of(gui, width);
    GuiShade from = gui->last_shade;
    from.width = from.band > 0 ? from.width : to.width;
    float share = widget_arrival(gui);
    gui->shade = (GuiShade){lerp(from.width, to.width, share), lerp(from.band, to.band, share),
                            lerp(from.veil, to.veil, share)};
    if (gui->shade.veil > 0) {
        shape_rect(gui->canvas, gui->window, colour_faded(THEME_INK, gui->shade.veil));
    }
    float edge_px = roundf(gui_point_px(gui, gui->shade.width - SHADE_LEAD, 0).x);
    Rect band = {0, 0, greater(edge_px, 0), gui->window.height};
    shape_rect(gui->canvas, band, colour_faded(THEME_INK, gui->shade.band));

    /* One straight fade would show its two ends as lines. */
    float step_px = roundf(SHADE_FADE * gui->unit_px / SHADE_STEPS);
    for (int i = 0; i < SHADE_STEPS; i++) {
        band = (Rect){rect_right(band), 0, step_px, band.height};
        float left = gui->shade.band * (1 - smooth_ramp(0, SHADE_STEPS, (float)i));
        float right = gui->shade.band * (1 - smooth_ramp(0, SHADE_STEPS, (float)(i + 1)));
        shape_gradient(gui->canvas, band, colour_faded(THEME_INK, left),
                       colour_faded(THEME_INK, right));
    }
    Rect foot = {0, gui_point_px(gui, 0, FOOT_SHADE_TOP).y, gui->window.width, 0};
    foot.height = gui->window.height - foot.y;
    shape_fall(gui->canvas, foot, colour_faded(THEME_INK, 0),
               colour_faded(THEME_INK, FOOT_SHADE_OPACITY));
}

void widget_title(Gui *gui, const char *title, float shade_width) {
    widget_shade(gui, shade_width);
    Rect head = {0, 0, gui->window.width, gui_point_px(gui, 0, HEAD_SHADE_BOTTOM).y};
    shape_fall(gui->canvas, head, colour_faded(THEME_INK, HEAD_SHADE_OPACITY),
               colour_faded(THEME_INK, 0));
    float share = widget_arrival(gui);
    Rect mark = gui_px(gui, TITLE_MARK);
    shape_panel(gui->canvas, mark, THEME_ACCENT);
    TextStyle style = text_display(TITLE_SIZE * gui->unit_px, ALIGN_LEFT);
    style.colour = colour_faded(style.colour, share);
    style.most_width_px = (gui->width - 2 * PAGE_MARGIN - TITLE_INDENT) * gui->unit_px;
    float indent = TITLE_INDENT + PAGE_SLIDE_IN * (1 - share);
    text_draw(gui->canvas, style, v2(mark.x + indent * gui->unit_px, rect_centre(mark).y),
              text_capitals(title).text);
}

/* In the margin, where the shade is deepest and nothing else stands. */
static void draw_scroll_bar(const Gui *gui) {
    const GuiColumn *column = &gui->column;
    float whole = (float)column->row_count * column->pitch;
    if (whole <= column->area.height + column->pitch / 2) {
        return;
    }
    Rect bar = {column->area.x - SCROLL_GAP, column->area.y, SCROLL_WIDTH, column->area.height};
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
    float right_px = gui_point_px(gui, gui->width - PAGE_MARGIN - HINT_OVERHANG, 0).x;
    if (gui->back_label) {
        Rect hint = gui_px(gui, (Rect){0, FOOT_MIDDLE - KEY_HEIGHT, 0, 2 * KEY_HEIGHT});
        hint.x = draw_hint(gui, right_px, gui->back_label, "Back");
        hint.width = right_px - hint.x;
        right_px = hint.x;
        /* A page's own Back may be scrolled out of the mouse's reach. */
        if (rect_holds(hint, gui->event.at_px) && gui_take(gui, GUI_PRESS)) {
            gui_push(gui, (GuiEvent){.kind = GUI_BACK});
        }
    }
    if (gui->accept_label) {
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
