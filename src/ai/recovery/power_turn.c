#include "ai/recovery/power_turn.h"

#define LEAST_TURN_RAD 2.0f
#define MOST_TURN_RAD 4.0f
#define STANDING_MPS 2.0f
#define MOST_TILT_RAD 0.1f

/* In wheelbases: the circle that the car's middle runs round, and one that it must not leave. */
#define CIRCLE_RADIUS 1.7f
#define STRAYED_RADIUS 2.0f
#define CIRCLE_LOOKS 12
#define LEAST_ROOM 2.0f /* round the circle, in the car's half widths */

#define POWER_TO_SPARE 1.3f /* over what would just spin the tyres */
#define LIFTING_S 0.55f     /* before it would face along the road */

static bool can_spin_tail(const Situation *now) {
    const CarTuning *tuning = now->vehicle->tuning;
    float peak_nm = 0;
    for (int i = 0; i < tuning->engine.curve_nm.count; i++) {
        peak_nm = greater(peak_nm, tuning->engine.curve_nm.values[i]);
    }
    float push_n = peak_nm * gearbox_ratio(&tuning->gearbox, 1) * tuning->gearbox.efficiency /
                   now->vehicle->shape->wheel_radius_m;
    float grip_n = now->motion.grip * 2 * now->vehicle->rest_loads_n[AXLE_REAR];
    return tuning->drive.layout == DRIVE_REAR && push_n > POWER_TO_SPARE * grip_n;
}

static bool is_clear_road(const Going *going, Vec3 centre) {
    const Situation *now = going->now;
    float radius_m = CIRCLE_RADIUS * now->vehicle->shape->wheelbase_m;
    for (int i = 0; i < CIRCLE_LOOKS; i++) {
        Vec3 point =
            v3_add_scaled(centre, v3_from_heading(2 * PI * (float)i / CIRCLE_LOOKS), radius_m);
        RoadPlace place = road_follow(now->road, now->place.distance_m, point);
        const RoadSample *road = &now->road->samples[road_index_at(now->road, place.distance_m)];
        float within_m = road->half_width_m - fabsf(place.offset_m);
        float room_m =
            road->support == ROAD_ON_BRIDGE ? within_m : off_road_room_m(going->grid, point);
        room_m = lesser(room_m, going_obstacle_room_m(going, point));
        if (within_m < 0 || room_m < LEAST_ROOM * going->half_width_m) {
            return false;
        }
    }
    return true;
}

bool power_turn_begin(const Going *going, PowerTurn *out) {
    const Situation *now = going->now;
    const Axes *axes = &now->motion.axes;
    if (now->motion.speed_mps > STANDING_MPS || axes->up.y < cosf(MOST_TILT_RAD) ||
        !can_spin_tail(now)) {
        return false;
    }
    float turn_rad = going_road_turn_rad(now);
    float side = copysignf(1, turn_rad);
    float beside_m = CIRCLE_RADIUS * now->vehicle->shape->wheelbase_m;
    const PowerTurn turns[] = {{side, fabsf(turn_rad), {{0}}},
                               {-side, 2 * PI - fabsf(turn_rad), {{0}}}};
    for (int i = 0; fabsf(turn_rad) > LEAST_TURN_RAD && i < COUNT_OF(turns); i++) {
        *out = turns[i];
        out->centre = v3_flat(
            v3_add_scaled(now->car->vehicle.body.pose.position, axes->left, out->side * beside_m));
        if (out->to_go_rad < MOST_TURN_RAD && is_clear_road(going, out->centre)) {
            return true;
        }
    }
    return false;
}

bool power_turn_step(PowerTurn *turn, const Situation *now, CarControls *controls) {
    float turning_radps = turn->side * now->motion.yaw_radps;
    float strayed_m = v3_distance(v3_flat(now->car->vehicle.body.pose.position), turn->centre);
    turn->to_go_rad -= turning_radps * TICK_S;
    *controls = (CarControls){.steer = -turn->side, .throttle = 1};
    return turn->to_go_rad > LIFTING_S * turning_radps &&
           strayed_m < STRAYED_RADIUS * now->vehicle->shape->wheelbase_m;
}
