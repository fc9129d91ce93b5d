#include "view/hud/dial.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"

#define HALF_SWEEP_RAD radians(128)
#define RPM_PER_NUMERAL 1000
#define LEAST_RED_RPM 400
#define MOST_NUMERALS 10
#define SHIFT_LIGHT_SHARE 0.97f /* of the limit */
#define SMALLEST_NUMERAL_PX 12
#define SMALLEST_UNIT_PX 10

/* Shares of the dial's radius. */
#define BAND_RADIUS 0.905f
#define BAND_WIDTH 0.075f
#define TICK_OUTER 0.845f
#define TICK_INNER 0.785f
#define HALF_TICK_INNER 0.81f
#define TICK_WIDTH 0.018f
#define NUMERAL_RADIUS 0.675f
#define NUMERAL_SIZE 0.16f
#define NEEDLE_INNER 0.77f
#define NEEDLE_OUTER 0.975f
#define NEEDLE_WIDTH 0.04f
#define SPEED_SIZE 0.6f
#define SPEED_RISE 0.06f
#define SPEED_NUDGE 0.015f /* slanted numerals look further right than they measure */
#define UNIT_SIZE 0.15f
#define UNIT_DROP 0.3f
#define PEDAL_FROM_RAD radians(159)
#define PEDAL_TO_RAD radians(134)
#define PEDAL_WIDTH 0.045f
#define BOOST_RADIUS 0.5f
#define BOOST_WIDTH 0.045f
#define BOOST_HALF_SWEEP_RAD radians(42)
#define GEAR_DROP 0.66f
#define GEAR_WIDTH 0.44f
#define GEAR_HEIGHT 0.38f
#define GEAR_SIZE 0.38f

/* Shares of the strip's height. */
#define STRIP_BAR 0.12f
#define STRIP_GAP 0.08f
#define STRIP_FIGURES 0.7f
#define STRIP_UNIT_SIZE 0.28f
#define STRIP_UNIT_WIDTH 1.0f

typedef struct {
    Vec2 centre;
    float radius_px;
    float red_rpm;
    float top_rpm;
    int step;       /* thousands of revs from one numeral to the next */
    int step_count; /* to the top of the scale */
} Dial;

static Dial dial_for(const EngineDef *engine, Vec2 centre, float radius_px) {
    float thousands = (engine->limit_rpm + LEAST_RED_RPM) / RPM_PER_NUMERAL;
    Dial dial = {.centre = centre, .radius_px = radius_px, .red_rpm = engine->limit_rpm};
    dial.step = (int)ceilf(thousands / MOST_NUMERALS);
    dial.step_count = (int)ceilf(thousands / (float)dial.step);
    dial.top_rpm = (float)(dial.step_count * dial.step * RPM_PER_NUMERAL);
    return dial;
}

static float angle_of(const Dial *dial, float rpm) {
    return lerp(-HALF_SWEEP_RAD, HALF_SWEEP_RAD, saturate(rpm / dial->top_rpm));
}

static Vec2 point_at(const Dial *dial, float radius, float rpm) {
    return shape_polar(dial->centre, radius * dial->radius_px, angle_of(dial, rpm));
}

static Vec2 below_centre(const Dial *dial, float drop) {
    return v2(dial->centre.x, dial->centre.y + drop * dial->radius_px);
}

static void draw_band(Canvas *canvas, const Dial *dial, float from_rpm, float to_rpm,
                      Colour colour) {
    shape_arc(canvas, dial->centre, BAND_RADIUS * dial->radius_px, angle_of(dial, from_rpm),
              angle_of(dial, to_rpm), (Stroke){BAND_WIDTH * dial->radius_px, colour});
}

static void draw_scale(Canvas *canvas, const Dial *dial) {
    TextStyle numeral = text_display(NUMERAL_SIZE * dial->radius_px, ALIGN_CENTRE);
    for (int half = 0; half <= 2 * dial->step_count; half++) {
        float rpm = (float)(half * dial->step * RPM_PER_NUMERAL) / 2;
        bool whole = half % 2 == 0;
        Colour colour = rpm >= dial->red_rpm ? THEME_DANGER : THEME_TEXT_DIM;
        shape_line(canvas, point_at(dial, whole ? TICK_INNER : HALF_TICK_INNER, rpm),
                   point_at(dial, TICK_OUTER, rpm), (Stroke){TICK_WIDTH * dial->radius_px, colour});
        if (whole && numeral.size_px >= SMALLEST_NUMERAL_PX) {
            text_draw(canvas, text_coloured(numeral, colour), point_at(dial, NUMERAL_RADIUS, rpm),
                      readout_printf("%d", half / 2 * dial->step).text);
        }
    }
}

static void draw_speed(Canvas *canvas, const Dial *dial, float speed_mps, Measure measure) {
    Vec2 at = below_centre(dial, -SPEED_RISE);
    at.x -= SPEED_NUDGE * dial->radius_px;
    text_draw(canvas, text_display(SPEED_SIZE * dial->radius_px, ALIGN_CENTRE), at,
              readout_printf("%.0f", speed_mps / measure.size).text);

    TextStyle unit =
        text_caption(greater(UNIT_SIZE * dial->radius_px, SMALLEST_UNIT_PX), ALIGN_CENTRE);
    text_draw(canvas, unit, below_centre(dial, UNIT_DROP), measure.name);
}

static void draw_gear(Canvas *canvas, const CarFrame *car, const EngineDef *engine, Rect plate,
                      float size_px) {
    bool shift_light = car->rpm >= SHIFT_LIGHT_SHARE * engine->limit_rpm;
    shape_panel(canvas, plate, shift_light ? THEME_DANGER : THEME_TEXT);
    TextStyle style = text_display(size_px, ALIGN_CENTRE);
    text_draw(canvas, text_coloured(style, shift_light ? THEME_TEXT : THEME_INK),
              rect_centre(plate), readout_gear(car->gear).text);
}

/* In the gap at the foot of the scale: `side` is -1 for the left, and 1 for the right. */
static void draw_pedal(Canvas *canvas, const Dial *dial, float side, float pressed, Colour colour) {
    float radius_px = BAND_RADIUS * dial->radius_px;
    Stroke stroke = {PEDAL_WIDTH * dial->radius_px, THEME_RULE};
    shape_arc(canvas, dial->centre, radius_px, side * PEDAL_FROM_RAD, side * PEDAL_TO_RAD, stroke);
    stroke.colour = colour;
    shape_arc(canvas, dial->centre, radius_px, side * PEDAL_FROM_RAD,
              side * lerp(PEDAL_FROM_RAD, PEDAL_TO_RAD, pressed), stroke);
}

/* It spreads both ways from the top, so a car with no turbo shows nothing. */
static void draw_boost(Canvas *canvas, const Dial *dial, float boost) {
    shape_arc(canvas, dial->centre, BOOST_RADIUS * dial->radius_px, -boost * BOOST_HALF_SWEEP_RAD,
              boost * BOOST_HALF_SWEEP_RAD, (Stroke){BOOST_WIDTH * dial->radius_px, THEME_ACCENT});
}

void dial_draw(Canvas *canvas, const CarFrame *car, const EngineDef *engine, Measure speed,
               Vec2 centre, float radius_px) {
    Dial dial = dial_for(engine, centre, radius_px);
    shape_disc(canvas, centre, radius_px, THEME_GLASS);
    draw_band(canvas, &dial, 0, dial.red_rpm, THEME_RULE);
    draw_band(canvas, &dial, dial.red_rpm, dial.top_rpm, THEME_DANGER);
    draw_band(canvas, &dial, 0, lesser(car->rpm, dial.red_rpm), THEME_ACCENT);
    draw_scale(canvas, &dial);
    shape_line(canvas, point_at(&dial, NEEDLE_INNER, car->rpm),
               point_at(&dial, NEEDLE_OUTER, car->rpm),
               (Stroke){NEEDLE_WIDTH * radius_px, THEME_TEXT});
    draw_speed(canvas, &dial, v3_length(car->velocity_mps), speed);
    draw_pedal(canvas, &dial, -1, car->brake, THEME_DANGER);
    draw_pedal(canvas, &dial, 1, car->throttle, THEME_TEXT);
    draw_boost(canvas, &dial, car->boost);
    Rect plate = rect_around(below_centre(&dial, GEAR_DROP), GEAR_WIDTH * radius_px,
                             GEAR_HEIGHT * radius_px);
    draw_gear(canvas, car, engine, plate, GEAR_SIZE * radius_px);
}

void dial_draw_strip(Canvas *canvas, const CarFrame *car, const EngineDef *engine, Measure speed,
                     Rect area) {
    float gap = STRIP_GAP * area.height;
    float height = (1 - STRIP_BAR) * area.height - gap;
    float lean = THEME_SLANT * height / 2;
    Rect gear = {rect_right(area) - lean - height, area.y, height, height};
    Rect plate = {area.x + lean, area.y, gear.x - gap - area.x - lean, height};
    draw_gear(canvas, car, engine, gear, STRIP_FIGURES * area.height);

    shape_panel(canvas, plate, THEME_GLASS);
    Vec2 at = v2(rect_right(plate) - STRIP_UNIT_WIDTH * area.height, rect_centre(plate).y);
    text_draw(canvas, text_display(STRIP_FIGURES * area.height, ALIGN_RIGHT), v2(at.x - gap, at.y),
              readout_printf("%.0f", v3_length(car->velocity_mps) / speed.size).text);
    text_draw(canvas, text_caption(STRIP_UNIT_SIZE * area.height, ALIGN_LEFT), v2(at.x + gap, at.y),
              speed.name);

    Rect bar = {area.x, rect_bottom(plate) + gap, area.width - 2 * lean, STRIP_BAR * area.height};
    shape_rect(canvas, bar, THEME_GLASS);
    bar.width *= saturate(car->rpm / engine->limit_rpm);
    shape_rect(canvas, bar, THEME_ACCENT);
}
