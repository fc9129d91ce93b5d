#include "view/hud/projection.h"

#define LEAST_LINE_MPS 3.0f

/* What a start from rest, behind the line, costs against a flying lap. */
#define START_S 4.0f

/* A few seconds are no measure of pace, so a car is credited with this long at a usual one. */
#define CREDITED_S 30.0f
#define USUAL_PACE 1.08f

#define LEAST_GAP_S 0.3f

/* Over the first part of a lap. */
static float line_time_s(const RacingLine *line, float start_m, float length_m) {
    int steps = (int)ceilf(length_m / line->spacing_m);
    int first = (int)(start_m / line->spacing_m);
    float time_s = 0;
    for (int i = 0; i < steps; i++) {
        float step_m = lesser(line->spacing_m, length_m - (float)i * line->spacing_m);
        time_s += step_m / greater(racing_line_node(line, first + i)->speed_mps, LEAST_LINE_MPS);
    }
    return time_s;
}

static float projected_s(const RacingLine *line, const RaceFrame *frame, const CarFrame *car) {
    float lap_s = line_time_s(line, frame->start_m, frame->lap_m);
    float into_lap_m =
        clamp(car->progress_m - (float)car->laps_done * frame->lap_m, 0, frame->lap_m);
    float done_s = (float)car->laps_done * lap_s + line_time_s(line, frame->start_m, into_lap_m);
    float now_s = greater(frame->time_s, 0);
    float lost_s = line->closed ? lesser(START_S, now_s) : 0;
    float pace = (now_s - lost_s + CREDITED_S * USUAL_PACE) / (done_s + CREDITED_S);
    return now_s + pace * ((float)frame->laps * lap_s - done_s);
}

Projection projection_of(const HudRace *race, const RaceFrame *frame) {
    Projection projection = {0};
    float ahead_s = 0;
    for (int position = 1; position <= frame->car_count; position++) {
        for (int i = 0; i < frame->car_count; i++) {
            const CarFrame *car = &frame->cars[i];
            if (car->position == position && (car->finished || !car->damage.wrecked)) {
                ahead_s = car->finished ? car->total_s
                                        : greater(projected_s(race->lines[i], frame, car),
                                                  ahead_s + LEAST_GAP_S);
                projection.totals_s[i] = ahead_s;
            }
        }
    }
    return projection;
}
