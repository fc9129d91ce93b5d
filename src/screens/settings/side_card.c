#include "screens/settings/side_card.h"

#include "ui/shapes.h"
#include "ui/theme.h"
#include "ui/widgets.h"

/* In units. */
#define COLUMN_GAP 44.0f
#define MOST_WIDTH 520.0f
#define PADDING 22.0f
#define EDGE 3.0f
#define TITLE_SIZE 30.0f
#define TITLE_HEIGHT 44.0f
#define LEAST_TEXT_SIZE 20.0f
#define MOST_TEXT_SIZE 24.0f
#define LINE_SIZES 16.0f /* a line is this many times as long as its size, where it can be */
#define MOST_TEXT_HEIGHT 170.0f
#define TEXT_GAP 22.0f
#define BAR_PITCH 56.0f
#define BAR_TEXT_SIZE 19.0f
#define BAR_TOP 29.0f
#define BAR_HEIGHT 10.0f
#define MARKER_WIDTH 3.0f
#define MARKER_HEIGHT 20.0f
#define WHEEL_HEIGHT 124.0f
#define WHEEL_RADIUS 48.0f
#define RIM_WIDTH 9.0f
#define SPOKE_WIDTH 8.0f
#define HUB_RADIUS 13.0f

#define STRIPE_HALF_RAD 0.1f
#define DEAD_ZONE_OPACITY 0.6f
#define PANEL_OPACITY 0.8f

static Rect span_of(Rect track, const CardBar *bar, float from, float to) {
    float low = bar->is_centred ? -1 : 0;
    float left = ramp(low, 1, lesser(from, to));
    float right = ramp(low, 1, greater(from, to));
    return (Rect){track.x + left * track.width, track.y, (right - left) * track.width,
                  track.height};
}

static void draw_bar(const Gui *gui, const CardBar *bar, Rect area) {
    Canvas *canvas = gui->canvas;
    float size_px = BAR_TEXT_SIZE * gui->unit_px;
    float middle = area.y + BAR_TEXT_SIZE / 2;
    text_draw(canvas, text_coloured(text_label(size_px, ALIGN_LEFT), THEME_TEXT_DIM),
              gui_point_px(gui, area.x, middle), bar->label);
    text_draw(canvas, text_display(size_px, ALIGN_RIGHT),
              gui_point_px(gui, rect_right(area), middle), bar->reading);

    Rect track = {area.x, area.y + BAR_TOP, area.width, BAR_HEIGHT};
    shape_rect(canvas, gui_px(gui, track), THEME_RULE);
    shape_rect(canvas, gui_px(gui, span_of(track, bar, -bar->dead_zone, bar->dead_zone)),
               colour_faded(THEME_INK, DEAD_ZONE_OPACITY));
    shape_rect(canvas, gui_px(gui, span_of(track, bar, 0, bar->effect)), THEME_ACCENT);
    Vec2 at = rect_centre(span_of(track, bar, bar->position, bar->position));
    shape_rect(canvas, gui_px(gui, rect_around(at, MARKER_WIDTH, MARKER_HEIGHT)), THEME_TEXT);
}

static void draw_wheel(const Gui *gui, float angle_rad, Rect area) {
    float unit = gui->unit_px;
    Vec2 centre = gui_point_px(gui, rect_centre(area).x, area.y + WHEEL_RADIUS + RIM_WIDTH);
    float radius_px = WHEEL_RADIUS * unit;
    for (int quarter = 1; quarter <= 3; quarter++) {
        shape_line(gui->canvas, centre,
                   shape_polar(centre, radius_px, angle_rad + (float)quarter * GLM_PI_2f),
                   (Stroke){SPOKE_WIDTH * unit, THEME_TEXT_DIM});
    }
    shape_disc(gui->canvas, centre, HUB_RADIUS * unit, THEME_TEXT_DIM);
    shape_arc(gui->canvas, centre, radius_px, 0, 2 * GLM_PIf,
              (Stroke){RIM_WIDTH * unit, THEME_TEXT});
    shape_arc(gui->canvas, centre, radius_px, angle_rad - STRIPE_HALF_RAD,
              angle_rad + STRIPE_HALF_RAD, (Stroke){(RIM_WIDTH + 1) * unit, THEME_ACCENT});
}

/* Gives the height that it takes. */
static float draw_text(const Gui *gui, const SideCard *card, Rect area) {
    TextStyle style =
        text_label(clamp(area.width / LINE_SIZES, LEAST_TEXT_SIZE, MOST_TEXT_SIZE), ALIGN_LEFT);
    style.colour = card->is_urgent ? THEME_TEXT : THEME_TEXT_DIM;
    area.height = MOST_TEXT_HEIGHT;
    return widget_paragraph(gui, style, area, card->text) + (card->bar_count ? TEXT_GAP : 0);
}

/* Gives the area inside it. The text is drawn unseen first, to learn its height. */
static Rect draw_panel(const Gui *gui, const SideCard *card) {
    float left = rect_right(gui->column.area) + COLUMN_GAP;
    Rect panel = {left, PAGE_TOP, lesser(gui->width - PAGE_MARGIN - left, MOST_WIDTH), 0};
    canvas_set_opacity(gui->canvas, 0);
    panel.height = 2 * PADDING + TITLE_HEIGHT + draw_text(gui, card, rect_inset(panel, PADDING)) +
                   (card->shows_wheel ? WHEEL_HEIGHT : 0) + BAR_PITCH * (float)card->bar_count;
    canvas_set_opacity(gui->canvas, widget_arrival(gui));
    shape_rect(gui->canvas, gui_px(gui, panel), colour_faded(THEME_INK, PANEL_OPACITY));

    Rect edge = {left, PAGE_TOP, panel.width, EDGE};
    shape_rect(gui->canvas, gui_px(gui, edge), THEME_RULE);
    edge.width *= card->time_left > 0 ? card->time_left : (float)card->is_urgent;
    if (edge.width > 0) {
        shape_rect(gui->canvas, gui_px(gui, edge), THEME_ACCENT);
    }
    return rect_inset(panel, PADDING);
}

void side_card_draw(const Gui *gui, const SideCard *card) {
    Rect area = draw_panel(gui, card);
    TextStyle title = text_display(TITLE_SIZE, ALIGN_LEFT);
    title.most_width_px = area.width;
    title.colour = card->is_urgent ? THEME_ACCENT : THEME_TEXT;
    widget_text(gui, title, v2(area.x, area.y + TITLE_SIZE / 2), card->title);
    area.y += TITLE_HEIGHT;
    area.y += draw_text(gui, card, area);
    if (card->shows_wheel) {
        draw_wheel(gui, glm_rad(card->wheel_deg), area);
        area.y += WHEEL_HEIGHT;
    }
    for (int i = 0; i < card->bar_count; i++) {
        draw_bar(gui, &card->bars[i], area);
        area.y += BAR_PITCH;
    }
    canvas_set_opacity(gui->canvas, 1);
}
