#include "ai/pilot/steering.h"

#include "ai/pilot/flight.h"

#define CURVE_FORESIGHT_S 0.22f
#define LEAST_CURVE_SPAN_M 3.5f
#define TANGENT_SPAN_M 2.0f
#define BEND_CURVATURE_IPM 0.01f

/* How briskly each error is put right. Each loop is slower than the one inside it. */
#define MISS_HZ 1.15f
#define COURSE_HZ 3.3f
#define TAIL_HZ 7.5f
#define YAW_HZ 6.0f

/* Tyres give less than their figures once load has moved to the outer ones, so the tail is asked
 * for more than the path needs. */
#define REAR_MARGIN 1.25f

#define STEEPEST_JOIN_RAD 0.6f

/* Slips, as shares of those at the peak of grip. */
#define MOST_FRONT_SLIP 1.0f
#define MOST_TAIL 1.3f
#define MOST_COUNTED_SPIN 0.9f
#define DRIFT_TAIL 1.0f

/* A drift opens out between these shares of the surface's grip, and so closes as the bend does. */
#define DRIFT_FROM_CORNERING 0.5f
#define DRIFT_FULL_CORNERING 0.7f

/* Below these speeds the tyres hardly slip, and plain geometry steers the car. */
#define ROLLING_MPS 3.0f
#define SLIPPING_MPS 6.0f

PathSense steering_sense(const Path *path, const Situation *now, float wide_m) {
    float here_m = now->place.distance_m;
    float speed_mps = greater(now->motion.speed_mps, ROLLING_MPS);
    LineNode here = path_at(path, now->guide, here_m);
    Vec3 tangent = v3_sub(path_at(path, now->guide, here_m + TANGENT_SPAN_M).position,
                          path_at(path, now->guide, here_m - TANGENT_SPAN_M).position);

    /* The inside of a bend is shorter than the road's middle, by which distances go. */
    float stretch = greater(v3_length(tangent) / (2 * TANGENT_SPAN_M), 0.5f);
    float span_m = greater(CURVE_FORESIGHT_S * speed_mps / stretch, LEAST_CURVE_SPAN_M);
    Vec3 soon = path_at(path, now->guide, here_m + span_m).position;
    Vec3 later = path_at(path, now->guide, here_m + 2 * span_m).position;
    const RoadSample *road = &now->road->samples[road_index_at(now->road, here_m + span_m / 2)];

    float outwards_m = -wide_m * clamp(here.curvature_ipm / BEND_CURVATURE_IPM, -1, 1);
    float miss_m = here.offset_m - now->place.offset_m +
                   clamp(outwards_m, lesser(here.rightmost_m - here.offset_m, 0),
                         greater(here.leftmost_m - here.offset_m, 0));
    float join_rad = clamp(MISS_HZ * miss_m / speed_mps, -STEEPEST_JOIN_RAD, STEEPEST_JOIN_RAD);
    return (PathSense){
        .miss_m = miss_m,
        .aim_rad = angle_wrap(v3_heading_rad(tangent) + join_rad -
                              v3_heading_rad(now->motion.axes.forward)),
        .curvature_ipm = v3_curvature_ipm(here.position, soon, later),
        .bank = road->bank,
        .take_off = flight_looming(now, path),
    };
}

/* How fast the car's course turns once the front tyres match the rear ones. */
static float course_radps(const Situation *now, const AxleFeel *rear, float bank) {
    const CarTuning *tuning = now->vehicle->tuning;
    float slip_rad = now->motion.slip_rad;
    float share = rear->across / (1 - tuning->front_weight_share) * cosf(slip_rad) -
                  rear->along * sinf(slip_rad);
    return (share * rear->grip_n / tuning->mass_kg - GRAVITY_MPS2 * bank) /
           greater(now->motion.speed_mps, ROLLING_MPS);
}

/* The front tyres must balance the rear ones, and then add what changes the yaw. */
static float front_share(const Situation *now, const TyreFeel *feel, float wanted_radps) {
    const CarTuning *tuning = now->vehicle->tuning;
    const Vec3 *hubs = now->vehicle->shape->hubs;
    const AxleFeel *front = &feel->axles[AXLE_FRONT];
    const AxleFeel *rear = &feel->axles[AXLE_REAR];
    float yawing_nm = tuning->mass_kg * square(tuning->yaw_radius_m) * YAW_HZ *
                      (wanted_radps - now->motion.yaw_radps);
    float others_nm = rear->across * rear->grip_n * hubs[WHEEL_RL].z + feel->pull_nm;
    float force_n = (yawing_nm - others_nm) / hubs[WHEEL_FL].z;
    return force_n / front->grip_n;
}

static float front_angle_rad(const Situation *now, const AxleFeel *front, float share) {
    float slip = feel_slip_for(share, lesser(fabsf(front->spin), MOST_COUNTED_SPIN));
    return now->motion.front_slip_rad +
           front->peak_rad * clamp(slip, -MOST_FRONT_SLIP, MOST_FRONT_SLIP);
}

Steering steering_plan(const Situation *now, const TyreFeel *feel, PathSense path, float drift) {
    const VehicleMotion *motion = &now->motion;
    const CarTuning *tuning = now->vehicle->tuning;
    const AxleFeel *rear = &feel->axles[AXLE_REAR];
    float speed_mps = greater(motion->speed_mps, ROLLING_MPS);
    float turning_radps =
        path.curvature_ipm * speed_mps + COURSE_HZ * angle_wrap(path.aim_rad - motion->slip_rad);
    float sideways_mps2 = turning_radps * speed_mps + GRAVITY_MPS2 * path.bank;
    float cornering = fabsf(sideways_mps2) / (motion->grip * GRAVITY_MPS2);

    float rear_n = sideways_mps2 * tuning->mass_kg * (1 - tuning->front_weight_share);
    float gripping = feel_slip_for(REAR_MARGIN * fabsf(rear_n) / rear->grip_n,
                                   lesser(fabsf(rear->spin), MOST_COUNTED_SPIN));
    drift *= ramp(DRIFT_FROM_CORNERING, DRIFT_FULL_CORNERING, cornering);
    float hanging = drift * DRIFT_TAIL;
    float tail = -motion->rear_slip_rad / rear->peak_rad;
    float lacking = copysignf(lesser(gripping, MOST_TAIL) + hanging, rear_n) - tail;
    float wanted_radps = course_radps(now, rear, path.bank) + TAIL_HZ * lacking * rear->peak_rad;

    /* A car keeps its yaw in the air, so it must leave the ground with none. */
    float front = front_share(now, feel, wanted_radps * (1 - path.take_off));
    float rolling_rad = atanf(now->vehicle->shape->wheelbase_m * turning_radps / speed_mps);
    float angle_rad = lerp(rolling_rad, front_angle_rad(now, &feel->axles[AXLE_FRONT], front),
                           ramp(ROLLING_MPS, SLIPPING_MPS, motion->forward_mps));
    return (Steering){
        .angle_rad = motion->on_ground ? angle_rad : motion->slip_rad,
        .cornering = cornering,
        .front = front * copysignf(1, rear_n),
        .tail = fabsf(tail),
        .most_tail = MOST_TAIL + hanging,
        .drift = drift,
    };
}
