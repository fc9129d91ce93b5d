#include "screens/badges.h"

#include "ui/shapes.h"
#include "ui/theme.h"
#include "ui/widgets.h"
#include "view/hud/panel.h"

/* In units. */
#define BAR_WIDTH 3.0f
#define BAR_PITCH 5.0f
#define BARS_HEIGHT 14.0f
#define PING_SIZE 17.0f

#define STAR_WAIST 0.45f
#define UNLIT_OPACITY 0.25f
#define SPINNER_TURN_S 0.9f
#define SPINNER_STROKE 0.24f /* of its radius */

/* Shares of a lock's radius. */
#define LOCK_BODY_HEIGHT 1.6f
#define SHACKLE_RADIUS 0.65f

#define SHACKLE_HALF_RAD (0.6f * PI)

/* Each bar is lit under this. */
static const int BARS_MS[] = {INT32_MAX, 250, 140, 70};

void badge_lock(const Gui *gui, Vec2 centre, float radius, Colour colour) {
    Vec2 at_px = gui_point_px(gui, centre.x, centre.y);
    float size_px = radius * gui->unit_px;
    shape_rect(
        gui->canvas,
        (Rect){at_px.x - size_px, at_px.y - size_px / 4, 2 * size_px, LOCK_BODY_HEIGHT * size_px},
        colour);
    shape_arc(gui->canvas, v2(at_px.x, at_px.y - size_px / 2), SHACKLE_RADIUS * size_px,
              -SHACKLE_HALF_RAD, SHACKLE_HALF_RAD, (Stroke){size_px / 3, colour});
}

/* The disc hides the seams between its points. */
void badge_star(const Gui *gui, Vec2 centre, float radius, Colour colour) {
    Vec2 at_px = gui_point_px(gui, centre.x, centre.y);
    float radius_px = radius * gui->unit_px;
    shape_disc(gui->canvas, at_px, STAR_WAIST * radius_px, colour);
    shape_star(gui->canvas, at_px, radius_px, STAR_WAIST * radius_px, colour);
}

void badge_ping(const Gui *gui, Vec2 right, int ping_ms, bool on_plate) {
    const int bars = COUNT_OF(BARS_MS);
    Colour colour = on_plate ? THEME_INK : THEME_TEXT;
    Colour lit = on_plate ? THEME_INK : ping_ms < BARS_MS[1] ? HUD_GAIN : HUD_LOSS;
    float left = right.x - BAR_PITCH * (float)bars;
    for (int i = 0; i < bars; i++) {
        float height = BARS_HEIGHT * (float)(i + 1) / (float)bars;
        Rect bar = {left + BAR_PITCH * (float)(i + 1) - BAR_WIDTH,
                    right.y + BARS_HEIGHT / 2 - height, BAR_WIDTH, height};
        shape_rect(gui->canvas, gui_px(gui, bar),
                   ping_ms < BARS_MS[i] ? lit : colour_faded(colour, UNLIT_OPACITY));
    }
    widget_text(gui, text_coloured(text_label(PING_SIZE, ALIGN_RIGHT), colour),
                v2(left - BAR_WIDTH, right.y), readout_printf("%d", ping_ms).text);
}

void badge_spinner(const Gui *gui, Vec2 centre, float radius) {
    Vec2 at_px = gui_point_px(gui, centre.x, centre.y);
    float radius_px = radius * gui->unit_px;
    float from_rad = 2 * PI * fmodf(gui->age_s / SPINNER_TURN_S, 1);
    Stroke stroke = {SPINNER_STROKE * radius_px, THEME_RULE};
    shape_arc(gui->canvas, at_px, radius_px, 0, 2 * PI, stroke);
    stroke.colour = THEME_ACCENT;
    shape_arc(gui->canvas, at_px, radius_px, from_rad, from_rad + PI / 2, stroke);
}
