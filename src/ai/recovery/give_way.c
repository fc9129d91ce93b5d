#include "ai/recovery/give_way.h"

#define COMING_MPS 4.0f
#define ALONGSIDE_M 5.0f

/* The gap that a car needs to pull out and get going, and to make one more leg of a turn. */
#define PULLING_OUT_S 4.0f
#define TURNING_S 2.5f

#define IMPATIENT_S 12.0f
#define IMPATIENT_GAP_SHARE 0.6f
#define MOST_WAITING_S 25.0f

#define BRAKING_MPS2 4.0f
#define ACROSS_RAD 0.5f

/* The last point that the car would reach if it braked now, and one more. */
static int stopping_point(const Route *route, const Situation *now) {
    float stopping_m = square(now->motion.speed_mps) / (2 * BRAKING_MPS2);
    return int_min(route->next + 1 + (int)(stopping_m / ROUTE_STEP_M), route->count - 1);
}

/* Zero where waiting helps nobody: away from the road, or on it and all but straight. */
static float gap_needed_s(const Route *route, const Situation *now) {
    const RoutePoint *next = &route->points[route->next];
    if (!route->points[route->next - 1].on_road) {
        return route->points[stopping_point(route, now)].on_road ? PULLING_OUT_S : 0;
    }
    const RoadSample *sample = going_road_beside(now);
    if (fabsf(now->place.offset_m) > sample->half_width_m) {
        return PULLING_OUT_S;
    }
    float turn_rad = angle_wrap(v3_heading_rad(sample->forward) - next->heading_rad);
    return next->backwards || fabsf(turn_rad) > ACROSS_RAD ? TURNING_S : 0;
}

int give_way_coming(const Situation *now, float within_s) {
    for (int i = 0; i < now->sim->car_count; i++) {
        const CarState *other = &now->sim->state.cars[i];
        float distance_m = other->progress.place.distance_m;
        float coming_mps = v3_dot(other->vehicle.body.velocity_mps,
                                  now->road->samples[road_index_at(now->road, distance_m)].forward);
        float gap_m = road_gap_m(now->road, distance_m, now->place.distance_m);
        if (i != now->index && coming_mps > COMING_MPS && gap_m > -ALONGSIDE_M &&
            gap_m < ALONGSIDE_M + coming_mps * within_s) {
            return i;
        }
    }
    return -1;
}

int give_way_to(const Route *route, const Situation *now, float waited_s) {
    float needed_s =
        gap_needed_s(route, now) * lerp(1, IMPATIENT_GAP_SHARE, ramp(0, IMPATIENT_S, waited_s));
    return needed_s > 0 && waited_s < MOST_WAITING_S ? give_way_coming(now, needed_s) : -1;
}

static float end_room_m(const Going *going, const RoutePoint *point, bool backwards) {
    float ahead_m = going->discs_ahead_m[backwards ? 0 : GOING_DISCS - 1];
    return going_obstacle_room_m(
        going, v3_add_scaled(route_position(point), v3_from_heading(point->heading_rad), ahead_m));
}

bool give_way_is_blocked(const Route *route, const Going *going) {
    for (int i = route->next; i <= stopping_point(route, going->now); i++) {
        const RoutePoint *point = &route->points[i];
        float room_m = end_room_m(going, point, point->backwards);
        if (room_m < going->half_width_m &&
            room_m < end_room_m(going, point - 1, point->backwards)) {
            return true;
        }
    }
    return false;
}
