#include "view/hud/compass.h"

/* In units. */
#define WIDTH 340.0f
#define HEIGHT 32.0f
#define POINT_SIZE 21.0f
#define HALF_POINT_SIZE 15.0f
#define TICK_HEIGHT 8.0f
#define TICK_WIDTH 1.5f
#define POINTER_SIZE 7.0f

#define HALF_SPAN_DEG 75.0f
#define FADES_FROM_DEG 52.0f
#define GONE_DEG 70.0f
#define TICKS 24

static const char *const POINTS[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};

static void draw_tick(const Hud *hud, int tick, Vec2 at) {
    float unit = hud->unit_px;
    int ticks_a_point = TICKS / COUNT_OF(POINTS);
    if (tick % ticks_a_point != 0) {
        Vec2 half = v2(THEME_SLANT * TICK_HEIGHT * unit / 2, -TICK_HEIGHT * unit / 2);
        shape_line(hud->canvas, glms_vec2_sub(at, half), glms_vec2_add(at, half),
                   (Stroke){TICK_WIDTH * unit, THEME_TEXT_DIM});
        return;
    }
    int point = tick / ticks_a_point;
    TextStyle style = text_display((point % 2 ? HALF_POINT_SIZE : POINT_SIZE) * unit, ALIGN_CENTRE);
    style.colour = point % 2 ? THEME_TEXT_DIM : THEME_TEXT;
    text_draw(hud->canvas, point == 0 ? text_coloured(style, THEME_ACCENT) : style, at,
              POINTS[point]);
}

Rect compass_draw(const Hud *hud) {
    float unit = hud->unit_px;
    Rect strip = {rect_centre(hud->view).x - WIDTH * unit / 2, hud->safe.y, WIDTH * unit,
                  roundf(HEIGHT * unit)};
    shape_panel(hud->canvas, strip, THEME_GLASS);

    Vec3 forward = axes_of(hud->car->pose.rotation).forward;
    float bearing_rad = atan2f(forward.x, -forward.z);
    Vec2 centre = rect_centre(strip);
    for (int tick = 0; tick < TICKS; tick++) {
        float off_deg = degrees(angle_wrap(2 * PI * (float)tick / TICKS - bearing_rad));
        canvas_set_opacity(hud->canvas, ramp(GONE_DEG, FADES_FROM_DEG, fabsf(off_deg)));
        draw_tick(hud, tick, v2(centre.x + off_deg / HALF_SPAN_DEG * strip.width / 2, centre.y));
    }
    canvas_set_opacity(hud->canvas, 1);

    shape_arrow(hud->canvas, v2(centre.x, rect_bottom(strip)), POINTER_SIZE * unit, 0,
                THEME_ACCENT);
    return strip;
}
