#include "ai/pilot/steering.h"

/* How briskly each error is put right. Each loop is slower than the one inside it. */
#define MISS_HZ 0.9f
#define COURSE_HZ 2.0f
#define TAIL_HZ 3.5f
#define YAW_HZ 9.0f

#define STEEPEST_JOIN_RAD 0.7f
#define USABLE_GRIP_SHARE 0.85f
#define MOST_TAIL_SHARE 0.9f

/* Below these speeds the tyres hardly slip, and plain geometry steers the car. */
#define ROLLING_MPS 3.0f
#define SLIPPING_MPS 6.0f

/* The driver's idea of a tyre: its share of grip at a share of the peak slip, and the inverse. */
static float grip_at(float slip) {
    return copysignf(1 - square(1 - saturate(fabsf(slip))), slip);
}

static float slip_for(float grip) {
    return copysignf(1 - sqrtf(1 - saturate(fabsf(grip))), grip);
}

float steering_aim_rad(const VehicleMotion *motion, PathSense path) {
    float join_rad = MISS_HZ * path.miss_m / greater(motion->speed_mps, ROLLING_MPS);
    return angle_wrap(path.bearing_rad + clamp(join_rad, -STEEPEST_JOIN_RAD, STEEPEST_JOIN_RAD));
}

static float slipping_angle_rad(const Vehicle *vehicle, const VehicleMotion *motion, PathSense path,
                                float turning_radps) {
    float speed_mps = greater(motion->speed_mps, ROLLING_MPS);
    float grip_mps2 = USABLE_GRIP_SHARE * motion->grip * GRAVITY_MPS2;
    float leaning_mps2 = GRAVITY_MPS2 * path.bank;
    float wanted_grip = (turning_radps * speed_mps + leaning_mps2) / grip_mps2;

    float tail = -motion->rear_slip_rad / motion->peak_slip_rad;
    float wanted_tail = clamp(slip_for(wanted_grip), -MOST_TAIL_SHARE, MOST_TAIL_SHARE);
    float wanted_radps = (grip_at(tail) * grip_mps2 - leaning_mps2) / speed_mps +
                         TAIL_HZ * (wanted_tail - tail) * motion->peak_slip_rad;

    /* The front tyres must match the rear ones' grip, and then add what changes the yaw. */
    float front_share = vehicle->tuning->front_weight_share;
    float lever_m = front_share * vehicle->shape->hubs[WHEEL_FL].z;
    float yawing_grip = YAW_HZ * (wanted_radps - motion->yaw_radps) *
                        square(vehicle->tuning->yaw_radius_m) / (lever_m * grip_mps2);
    return motion->front_slip_rad + motion->peak_slip_rad * slip_for(grip_at(tail) + yawing_grip);
}

float steering_angle_rad(const Vehicle *vehicle, const VehicleMotion *motion, PathSense path) {
    if (!motion->on_ground) {
        return motion->slip_rad;
    }
    float speed_mps = greater(motion->speed_mps, ROLLING_MPS);
    float turning_radps = path.curvature_ipm * speed_mps +
                          COURSE_HZ * angle_wrap(steering_aim_rad(motion, path) - motion->slip_rad);
    float rolling_rad = atanf(vehicle->shape->wheelbase_m * turning_radps / speed_mps);
    return lerp(rolling_rad, slipping_angle_rad(vehicle, motion, path, turning_radps),
                ramp(ROLLING_MPS, SLIPPING_MPS, motion->forward_mps));
}
