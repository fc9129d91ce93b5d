#include "sim/vehicle/motion.h"

/* Angles of slip mean little at a crawl, so they fade in between these speeds. */
#define CRAWL_MPS 1.0f
#define ROLLING_MPS 4.0f

static void feel_tyres(const Vehicle *vehicle, const VehicleState *state, const Surfaces *surfaces,
                       VehicleMotion *motion) {
    const CarTuning *tuning = vehicle->tuning;
    float direction = state->drivetrain.gearbox.gear == GEAR_REVERSE ? -1 : 1;
    float driven_n = FLT_EPSILON;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        const WheelState *wheel = &state->wheels[i];
        const TyreDef *tyre = &tuning->axles[wheel_axle(i)].tyre;
        const SurfaceDef *surface = &surfaces->defs[wheel->surface];
        float spin = wheel->tyre.slip_ratio / (surface->peak_slip_ratio * tyre->peak_slip_scale);
        if (wheel->load_n > 0) {
            motion->on_ground = true;
            motion->lock_up = greater(motion->lock_up, motion->forward_mps > 0 ? -spin : spin);
        }
        if (wheel_axle(i) == AXLE_FRONT) {
            motion->peak_slip_rad +=
                radians(surface->peak_slip_angle_deg) * tyre->peak_slip_scale / 2;
            motion->grip += surface->grip * tyre->grip / 2;
        }
        if (wheel_axle(i) == AXLE_REAR || tuning->drive.layout == DRIVE_FOUR_WHEEL) {
            driven_n += wheel->load_n;
            motion->wheelspin += wheel->load_n * spin * direction;
            motion->driven_slip += wheel->load_n * tyre_slip_share(tyre, surface, wheel->tyre);
        }
    }
    motion->wheelspin /= driven_n;
    motion->driven_slip /= driven_n;
}

VehicleMotion vehicle_motion(const Vehicle *vehicle, const VehicleState *state,
                             const Surfaces *surfaces) {
    VehicleMotion motion = {.axes = axes_of(state->body.pose.rotation)};
    Vec3 velocity = v3_flat(axes_to_local(&motion.axes, state->body.velocity_mps));
    motion.speed_mps = v3_length(velocity);
    motion.forward_mps = velocity.z;
    motion.yaw_radps = v3_dot(state->body.spin_radps, motion.axes.up);

    const Vec3 *hubs = vehicle->shape->hubs;
    float fade = ramp(CRAWL_MPS, ROLLING_MPS, velocity.z);
    motion.slip_rad = fade * atan2f(velocity.x, velocity.z);
    motion.front_slip_rad =
        fade * atan2f(velocity.x + motion.yaw_radps * hubs[WHEEL_FL].z, velocity.z);
    motion.rear_slip_rad =
        fade * atan2f(velocity.x + motion.yaw_radps * hubs[WHEEL_RL].z, velocity.z);
    feel_tyres(vehicle, state, surfaces, &motion);
    return motion;
}

float vehicle_steer_for(const Vehicle *vehicle, float angle_rad) {
    return clamp(-angle_rad / radians(vehicle->tuning->steering.lock_deg), -1, 1);
}
