#include "view/guides/line_guide.h"

#include "ui/theme.h"

#define MOST_POINTS 160
#define STEP_M 1.0f
#define PITCH_M 4.0f
#define HALF_WIDTH_M 0.72f
#define FAR_WIDENING 1.1f /* keeps it more than a thread in the distance */

/* Ahead of the car's middle. */
#define APPEARS_M 1.0f
#define WHOLE_M 5.0f
#define LEAST_REACH_M 70.0f
#define REACH_S 2.0f /* more, at the car's speed */
#define FADING_SHARE 0.65f

/* The car's speed as a share of the most that a place allows. */
#define HINT_SHARE 0.88f
#define GO_SHARE 0.93f
#define LIFT_SHARE 1.0f
#define BRAKE_SHARE 1.1f
#define LEAST_LIMIT_MPS 1.0f

static Colour colour_for(float speed_share, LineGuideMode mode) {
    Colour colour =
        speed_share < LIFT_SHARE
            ? colour_mixed(LINE_GUIDE_GO, LINE_GUIDE_LIFT, ramp(GO_SHARE, LIFT_SHARE, speed_share))
            : colour_mixed(LINE_GUIDE_LIFT, LINE_GUIDE_BRAKE,
                           ramp(LIFT_SHARE, BRAKE_SHARE, speed_share));
    return mode == LINE_GUIDE_FULL
               ? colour
               : colour_faded(colour, smooth_ramp(HINT_SHARE, LIFT_SHARE, speed_share));
}

/* Square to the line, and along the road's surface. */
static Vec3 left_of_line(const LineGuide *guide, float distance_m) {
    RoadSample road = road_sample_at(&guide->track->road, distance_m);
    Vec3 way = v3_sub(racing_line_at(guide->line, distance_m + STEP_M).position,
                      racing_line_at(guide->line, distance_m - STEP_M).position);
    return v3_unit(v3_cross(road_normal(&road), way));
}

void line_guide_show(const LineGuide *guide, Ribbons *ribbons) {
    const Track *track = guide->track;
    const CarFrame *car = guide->car;
    if (guide->mode == LINE_GUIDE_OFF || car->finished || car->damage.wrecked) {
        return;
    }
    float car_m =
        road_follow(&track->road, track->start_m + car->progress_m, car->pose.position).distance_m;
    float speed_mps = v3_length(car->velocity_mps);
    float reach_m = lesser(LEAST_REACH_M + REACH_S * speed_mps, (MOST_POINTS - 2) * STEP_M);
    reach_m = track->road.closed ? reach_m : lesser(reach_m, track->road.length_m - car_m);

    /* The points stay where they are on the road, so that the ribbon does not swim. */
    float first_m = floorf(car_m / STEP_M) * STEP_M;
    float first_pitch = floorf(first_m / PITCH_M);
    RibbonPoint points[MOST_POINTS];
    int count = (int)(reach_m / STEP_M) + 2;
    bool seen = false;
    for (int i = 0; i < count; i++) {
        float distance_m = first_m + STEP_M * (float)i;
        float ahead_m = distance_m - car_m;
        LineNode node = racing_line_at(guide->line, distance_m);
        float opacity = smooth_ramp(APPEARS_M, WHOLE_M, ahead_m) *
                        smooth_ramp(reach_m, reach_m * FADING_SHARE, ahead_m);
        float speed_share = speed_mps / greater(node.limit_mps, LEAST_LIMIT_MPS);
        points[i] = (RibbonPoint){
            .centre = node.position,
            .to_left_edge_m = v3_scale(left_of_line(guide, distance_m),
                                       HALF_WIDTH_M * (1 + FAR_WIDENING * ahead_m / LEAST_REACH_M)),
            .pitches = distance_m / PITCH_M - first_pitch,
            .colour = colour_faded(colour_for(speed_share, guide->mode), opacity),
        };
        seen |= points[i].colour.a > 0;
    }
    ribbons_add(ribbons, RIBBON_CHEVRONS, points, seen ? count : 0);
}
