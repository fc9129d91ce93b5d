#include "view/hud/tuning_wheel.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

#define RIM_GRIP 1.2f /* force over load at the edge of the disc */
#define TRAIL_SAMPLES 45
#define TRAIL_OPACITY 0.8f
#define LEAST_TRAIL_STEP_PX 0.5f
#define N_PER_KN 1000.0f

/* In units. */
#define TITLE_HEIGHT 20.0f
#define TITLE_DROP 13.0f
#define TITLE_SIZE 13.0f
#define WORD_GAP 6.0f
#define DISC_GAP 4.0f
#define FIGURES_WIDTH 50.0f
#define NAME_SIZE 22.0f
#define NAME_RISE 32.0f
#define LOAD_SIZE 20.0f
#define LOAD_RISE 8.0f
#define UNIT_GAP 3.0f
#define SMALL_SIZE 12.0f
#define SURFACE_DROP 19.0f
#define GRIP_DROP 35.0f
#define TRAIL_WIDTH 1.6f
#define DOT_RADIUS 4.0f

typedef struct {
    Canvas *canvas;
    const TuningSubject *subject;
    int wheel;
    Vec2 centre;
    float radius_px;
    float unit_px;
} Circle;

static const WheelFrame *wheel_of(const Circle *circle) {
    return &circle->subject->car->wheels[circle->wheel];
}

static const SurfaceDef *surface_of(const Circle *circle) {
    return &circle->subject->surfaces->defs[wheel_of(circle)->surface];
}

static float peak_grip(const Circle *circle) {
    const TyreDef *tyre = &circle->subject->tuning->axles[wheel_axle(circle->wheel)].tyre;
    return tyre->grip * surface_of(circle)->grip;
}

static Vec2 force_point(const Circle *circle, int age) {
    const TuningHistory *history = circle->subject->history;
    Vec2 grip = v2(tuning_history_value(history, TRACE_LEFT_GRIP + circle->wheel, age),
                   tuning_history_value(history, TRACE_FORWARD_GRIP + circle->wheel, age));
    float px_per_grip = circle->radius_px / greater(glms_vec2_norm(grip), RIM_GRIP);
    return glms_vec2_sub(circle->centre, glms_vec2_scale(grip, px_per_grip));
}

static void draw_disc(const Circle *circle) {
    Canvas *canvas = circle->canvas;
    Vec2 centre = circle->centre;
    float radius = circle->radius_px;
    float line = greater(floorf(circle->unit_px), 1);
    shape_disc(canvas, centre, radius, THEME_SHEEN);
    shape_rect(canvas, rect_around(centre, 2 * radius, line), THEME_RULE);
    shape_rect(canvas, rect_around(centre, line, 2 * radius), THEME_RULE);
    if (wheel_of(circle)->load_n > 0) {
        shape_arc(canvas, centre, radius * saturate(peak_grip(circle) / RIM_GRIP), 0, 2 * PI,
                  (Stroke){circle->unit_px, THEME_TEXT_DIM});
    }
}

static void draw_force(const Circle *circle) {
    int count = int_min(circle->subject->history->count, TRAIL_SAMPLES);
    if (count == 0) {
        return;
    }
    Colour colour = TUNING_WHEEL_COLOURS[circle->wheel];
    Vec2 from = force_point(circle, count - 1);
    for (int age = count - 2; age >= 0; age--) {
        Vec2 to = force_point(circle, age);
        if (glms_vec2_distance(from, to) >= LEAST_TRAIL_STEP_PX) {
            float opacity = TRAIL_OPACITY * ramp(TRAIL_SAMPLES, 0, (float)age);
            shape_line(circle->canvas, from, to,
                       (Stroke){TRAIL_WIDTH * circle->unit_px, colour_faded(colour, opacity)});
            from = to;
        }
    }
    shape_disc(circle->canvas, force_point(circle, 0), DOT_RADIUS * circle->unit_px, colour);
}

static void draw_load(const Circle *circle, float edge_x, Align align) {
    Canvas *canvas = circle->canvas;
    float unit = circle->unit_px;
    TextStyle figure = text_display(LOAD_SIZE * unit, ALIGN_LEFT);
    TextStyle small = text_coloured(text_label(SMALL_SIZE * unit, ALIGN_LEFT), THEME_TEXT_DIM);
    Readout load = readout_printf("%.1f", wheel_of(circle)->load_n / N_PER_KN);

    float figure_width = text_width_px(canvas, figure, load.text) + UNIT_GAP * unit;
    float width = figure_width + text_width_px(canvas, small, "kN");
    Vec2 at =
        v2(align == ALIGN_LEFT ? edge_x : edge_x - width, circle->centre.y - LOAD_RISE * unit);
    text_draw(canvas, figure, at, load.text);
    text_draw(canvas, small, v2(at.x + figure_width, at.y + text_baseline_drop_px(figure, small)),
              "kN");
}

static void draw_figures(const Circle *circle, float edge_x, Align align) {
    Canvas *canvas = circle->canvas;
    float unit = circle->unit_px;
    float middle = circle->centre.y;
    TextStyle name =
        text_coloured(text_display(NAME_SIZE * unit, align), TUNING_WHEEL_COLOURS[circle->wheel]);
    text_draw(canvas, name, v2(edge_x, middle - NAME_RISE * unit), WHEEL_NAMES[circle->wheel]);
    draw_load(circle, edge_x, align);

    TextStyle small = text_label(SMALL_SIZE * unit, align);
    small.most_width_px = FIGURES_WIDTH * unit;
    bool touches = wheel_of(circle)->load_n > 0;
    text_draw(canvas, small, v2(edge_x, middle + SURFACE_DROP * unit),
              text_capitals(touches ? surface_of(circle)->name : "air").text);
    if (touches) {
        text_draw(canvas, text_coloured(small, THEME_TEXT_DIM),
                  v2(edge_x, middle + GRIP_DROP * unit),
                  readout_printf("grip %.2f", peak_grip(circle)).text);
    }
}

static void draw_title(Canvas *canvas, Vec2 at, float unit_px) {
    TextStyle style = text_coloured(text_caption(TITLE_SIZE * unit_px, ALIGN_LEFT), THEME_TEXT);
    at.x += text_draw(canvas, style, at, "LOAD AND GRIP") + WORD_GAP * unit_px;
    text_draw(canvas, text_coloured(text_label(style.size_px, ALIGN_LEFT), THEME_TEXT_DIM), at,
              "force / load; ring is the peak");
}

void tuning_wheels_draw(Canvas *canvas, const TuningSubject *subject, Rect area, float unit_px) {
    float title_height = TITLE_HEIGHT * unit_px;
    draw_title(canvas, v2(area.x, area.y + TITLE_DROP * unit_px), unit_px);

    float row_height = (area.height - title_height) / AXLE_COUNT;
    float gap = DISC_GAP * unit_px;
    float radius = (area.width / 2 - FIGURES_WIDTH * unit_px - gap / 2) / 2;
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        bool is_left = wheel == WHEEL_FL || wheel == WHEEL_RL;
        float reach = radius + gap / 2;
        Vec2 centre = v2(rect_centre(area).x + (is_left ? -reach : reach),
                         area.y + title_height + row_height * ((float)wheel_axle(wheel) + 0.5f));
        Circle circle = {canvas, subject, wheel, centre, radius, unit_px};
        draw_disc(&circle);
        draw_force(&circle);
        draw_figures(&circle, is_left ? area.x : rect_right(area),
                     is_left ? ALIGN_LEFT : ALIGN_RIGHT);
    }
}
