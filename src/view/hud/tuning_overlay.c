#include "view/hud/tuning_overlay.h"

#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/hud/tuning_plot.h"
#include "view/hud/tuning_wheel.h"

/* The overlay is designed in units, for a window of this size. */
#define DESIGN_WIDTH 1200.0f
#define DESIGN_HEIGHT 720.0f
#define MARGIN_SHARE 0.042f /* of the window's shorter side, as for the HUD */
#define MIDDLE_SHARE 0.435f /* of its height: the HUD's lower corners are the taller */

/* In units. */
#define PANEL_WIDTH 300.0f
#define PANEL_HEIGHT 346.0f
#define PADDING 8.0f
#define MARK_HEIGHT 2.0f
#define SECONDS_HEIGHT 20.0f

/* Denser than the HUD's glass, since scenery behind a thin line looks like data. */
#define GLASS_OPACITY 0.93f

#define TYRE_PLOTS 4
#define KN_PER_N 0.001f
#define CM_PER_M 100.0f
#define PERCENT 100.0f
#define TRAVEL_HEADROOM 1.15f

const Colour TUNING_WHEEL_COLOURS[WHEEL_COUNT] = {
    [WHEEL_FL] = {96, 226, 240, 255},
    [WHEEL_FR] = {136, 140, 255, 255},
    [WHEEL_RL] = {255, 222, 92, 255},
    [WHEEL_RR] = {255, 128, 48, 255},
};

static const Plot FORCE_PLOT = {
    .title = "TYRE FORCE",
    .unit = "kN",
    .first = TRACE_FORCE_N,
    .names = WHEEL_NAMES,
    .factor = KN_PER_N,
    .least_scale = 4,
    .most_scale = 64,
};

static const Plot SLIP_ANGLE_PLOT = {
    .title = "SLIP ANGLE",
    .unit = "degrees, + to the left",
    .first = TRACE_SLIP_ANGLE_RAD,
    .factor = 180 / PI,
    .is_signed = true,
    .least_scale = 10,
    .most_scale = 80,
};

static const Plot SLIP_RATIO_PLOT = {
    .title = "SLIP RATIO",
    .unit = "%, + spinning, − locking",
    .first = TRACE_SLIP_RATIO,
    .factor = PERCENT,
    .is_signed = true,
    .least_scale = 25,
    .most_scale = 200,
};

static const Plot TRAVEL_PLOT = {
    .title = "TRAVEL",
    .unit = "cm, + in bump, ends in red",
    .first = TRACE_TRAVEL_M,
    .factor = CM_PER_M,
    .is_signed = true,
};

static const char *const CONTROL_NAMES[] = {"STEER", "THROTTLE", "BRAKE"};
static const Colour CONTROL_COLOURS[] = {
    {236, 236, 236, 255}, {110, 224, 120, 255}, {255, 84, 92, 255}};

static const Plot CONTROLS_PLOT = {
    .title = "INPUT",
    .unit = "%, + right",
    .first = TRACE_STEER,
    .count = COUNT_OF(CONTROL_NAMES),
    .colours = CONTROL_COLOURS,
    .names = CONTROL_NAMES,
    .factor = PERCENT,
    .is_signed = true,
    .least_scale = PERCENT,
    .most_scale = PERCENT,
};

/* Draws the glass and the seconds along its foot, and returns the room above them. */
static Rect draw_panel(Canvas *canvas, Rect panel, float unit_px) {
    Rect mark = {panel.x, panel.y, panel.width, MARK_HEIGHT * unit_px};
    shape_rect(canvas, panel, colour_faded(THEME_INK, GLASS_OPACITY));
    shape_rect(canvas, mark, THEME_ACCENT);

    float padding = PADDING * unit_px;
    Rect seconds = {panel.x + padding / 2, rect_bottom(panel) - SECONDS_HEIGHT * unit_px,
                    panel.width - padding / 2 - padding, SECONDS_HEIGHT * unit_px};
    tuning_plot_draw_seconds(canvas, seconds, unit_px);
    return (Rect){seconds.x, rect_bottom(mark), seconds.width, seconds.y - rect_bottom(mark)};
}

static Rect plot_row(Rect room, int row) {
    float height = room.height / TYRE_PLOTS;
    return (Rect){room.x, room.y + height * (float)row, room.width, height};
}

static void draw_tyre_plots(Canvas *canvas, const TuningSubject *subject, Rect room,
                            float unit_px) {
    float ends_cm[AXLE_COUNT];
    for (int axle = 0; axle < AXLE_COUNT; axle++) {
        ends_cm[axle] = CM_PER_M * subject->tuning->axles[axle].suspension.travel_m / 2;
    }
    Plot travel = TRAVEL_PLOT;
    travel.stops = ends_cm;
    travel.stop_count = AXLE_COUNT;
    travel.least_scale = TRAVEL_HEADROOM * greater(ends_cm[AXLE_FRONT], ends_cm[AXLE_REAR]);
    travel.most_scale = travel.least_scale;

    Plot plots[TYRE_PLOTS] = {FORCE_PLOT, SLIP_ANGLE_PLOT, SLIP_RATIO_PLOT, travel};
    for (int i = 0; i < TYRE_PLOTS; i++) {
        plots[i].count = WHEEL_COUNT;
        plots[i].colours = TUNING_WHEEL_COLOURS;
        tuning_plot_draw(canvas, &plots[i], subject->history, plot_row(room, i), unit_px);
    }
}

static void draw_wheels_and_controls(Canvas *canvas, const TuningSubject *subject, Rect room,
                                     float unit_px) {
    Rect controls = plot_row(room, TYRE_PLOTS - 1);
    tuning_plot_draw(canvas, &CONTROLS_PLOT, subject->history, controls, unit_px);

    float indent = PADDING * unit_px / 2;
    Rect wheels = {room.x + indent, room.y, room.width - indent, controls.y - room.y};
    tuning_wheels_draw(canvas, subject, wheels, unit_px);
}

void tuning_overlay_draw(Canvas *canvas, const TuningSubject *subject, Rect window) {
    float unit = rect_fit_scale(window, DESIGN_WIDTH, DESIGN_HEIGHT);
    Rect safe = rect_inset(window, roundf(MARGIN_SHARE * lesser(window.width, window.height)));
    Rect panel = {safe.x, roundf(window.y + MIDDLE_SHARE * window.height - PANEL_HEIGHT * unit / 2),
                  PANEL_WIDTH * unit, PANEL_HEIGHT * unit};
    draw_tyre_plots(canvas, subject, draw_panel(canvas, panel, unit), unit);

    panel.x = rect_right(safe) - panel.width;
    draw_wheels_and_controls(canvas, subject, draw_panel(canvas, panel, unit), unit);
}
