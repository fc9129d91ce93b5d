#include "ai/recovery/creep.h"

#define STOP_WITHIN_M 0.25f
#define LEAST_MPS 1.2f

/* A miss is made good over about this distance. */
#define LEAST_SETTLING_M 2.5f
#define SETTLING_S 0.6f
#define STEERING_FORESIGHT_S 0.15f

#define PEDAL_PER_MPS 0.3f
#define LEVEL_PEDAL 0.15f
#define PEDAL_PER_GRADE 0.9f
#define FULL_PEDAL_S 0.35f
#define FIRM_BRAKE 0.7f

/* Slips, as shares of the peak, between which a pedal is eased off. */
#define SPIN_NOTICED 0.7f
#define SPIN_LIFTED 1.8f
#define SPINNING_PEDAL 0.2f
#define LOCKING_BRAKE 0.4f

/* Pulling away, one light wheel spins before the other bites, so more is allowed. */
#define DIGGING_SPIN 2.5f
#define DIGGING_MPS 5.0f

static RouteFix fix_on(const Route *route, const Situation *now) {
    const RoutePoint *from = &route->points[route->next - 1];
    const RoutePoint *to = &route->points[route->next];
    Vec3 along = v3_unit(v3_sub(route_position(to), route_position(from)));
    Vec3 left = v3_scale(v3_cross(V3_UP, along), to->backwards ? -1 : 1);
    Vec3 away = v3_sub(going_rear_axle(now), route_position(to));

    RouteFix fix = {.to_go_m = -v3_dot(away, along), .miss_m = v3_dot(away, left)};
    float share = saturate(1 - fix.to_go_m / ROUTE_STEP_M);
    fix.turn_rad = angle_wrap(lerp(from->heading_rad, to->heading_rad, share) -
                              v3_heading_rad(now->motion.axes.forward));
    float from_mps = from->most_mps > 0 ? from->most_mps : to->most_mps;
    fix.wanted_mps = greater(sqrtf(lerp(square(from_mps), square(to->most_mps), share)), LEAST_MPS);
    return fix;
}

RouteFix creep_fix(Route *route, const Situation *now) {
    RouteFix fix = fix_on(route, now);
    while (route->next + 1 < route->count &&
           fix.to_go_m < (route->points[route->next].most_mps > 0 ? 0 : STOP_WITHIN_M)) {
        route->next++;
        fix = fix_on(route, now);
    }
    return fix;
}

/* Averaged over a stretch that grows with speed, and that ends where the car changes gear. */
static float curvature_ahead_ipm(const Route *route, RouteFix fix, float speed_mps) {
    const RoutePoint *points = route->points;
    float span_m = greater(2 * STEERING_FORESIGHT_S * speed_mps, STOP_WITHIN_M);
    float covered_m = clamp(fix.to_go_m, FLT_EPSILON, span_m);
    float turn_rad = covered_m * points[route->next].curvature_ipm;
    for (int i = route->next + 1; i < route->count && covered_m < span_m &&
                                  points[i].backwards == points[route->next].backwards;
         i++) {
        float length_m = lesser(ROUTE_STEP_M, span_m - covered_m);
        turn_rad += length_m * points[i].curvature_ipm;
        covered_m += length_m;
    }
    return turn_rad / covered_m;
}

CarControls creep_along(const Route *route, const Situation *now, RouteFix fix, float most_mps) {
    float direction = route->points[route->next].backwards ? -1 : 1;
    float speed_mps = now->motion.speed_mps;
    float settling_m = greater(SETTLING_S * speed_mps, LEAST_SETTLING_M);
    float curvature_ipm = curvature_ahead_ipm(route, fix, speed_mps) +
                          direction * 2 * fix.turn_rad / settling_m -
                          fix.miss_m / square(settling_m);
    float angle_rad = atanf(curvature_ipm * now->vehicle->shape->wheelbase_m);
    return creep_at(now, direction * lesser(fix.wanted_mps, most_mps),
                    vehicle_steer_for(now->vehicle, angle_rad));
}

/* In reverse the automatic swaps the pedals. The handbrake keeps it from taking reverse. */
static CarControls halt(const Situation *now, float steer) {
    bool in_reverse = now->car->vehicle.drivetrain.gearbox.gear == GEAR_REVERSE;
    float brake =
        lerp(FIRM_BRAKE, LOCKING_BRAKE, ramp(SPIN_NOTICED, SPIN_LIFTED, now->motion.lock_up));
    return (CarControls){
        .steer = steer,
        .throttle = in_reverse && now->motion.speed_mps > LEAST_MPS ? FIRM_BRAKE : 0,
        .brake = in_reverse ? 0 : brake,
        .handbrake = now->motion.speed_mps < 2 * LEAST_MPS,
    };
}

CarControls creep_at(const Situation *now, float wanted_mps, float steer) {
    if (wanted_mps == 0) {
        return halt(now, steer);
    }
    const VehicleMotion *motion = &now->motion;
    bool backwards = wanted_mps < 0;
    float direction = backwards ? -1 : 1;
    float pedal = LEVEL_PEDAL + PEDAL_PER_GRADE * direction * motion->axes.forward.y +
                  PEDAL_PER_MPS * direction * (wanted_mps - motion->forward_mps);
    float spin = motion->wheelspin / lerp(DIGGING_SPIN, 1, ramp(0, DIGGING_MPS, motion->speed_mps));
    float traction = lerp(1, SPINNING_PEDAL, ramp(SPIN_NOTICED, SPIN_LIFTED, spin));
    CarControls last = input_unpack(now->car->vehicle.input);
    float eased = (backwards ? last.brake : last.throttle) + TICK_S / FULL_PEDAL_S;
    float go = clamp(pedal, 0, lesser(traction, eased));
    float stop = clamp(-pedal, 0, FIRM_BRAKE);

    /* In the wrong gear, the pedal that is to drive the car brakes it until the gear changes. */
    if (backwards != (now->car->vehicle.drivetrain.gearbox.gear == GEAR_REVERSE)) {
        go = FIRM_BRAKE;
        stop = 0;
    }
    return (CarControls){
        .steer = steer, .throttle = backwards ? stop : go, .brake = backwards ? go : stop};
}
