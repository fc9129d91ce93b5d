#include "sim/vehicle/chassis.h"

#include "physics/wheel_probe.h"
#include "sim/vehicle/beam.h"

#include <stb_perlin.h>

#define PROBE_REACH_M 0.04f

/* Or there would be a step where one surface's roughness meets another's. */
#define STEEPEST_BUMP 0.025f

/* Ground that meets the side of a tyre can push it, but gives it no direction to roll in. */
#define LEAST_ROLLING_SINE 0.2f

/* The plane that a tyre runs on during this tick. All is in the world's space. */
typedef struct {
    const SurfaceDef *surface; /* null in the air */
    Vec3 normal;
    Vec3 forward;
    Vec3 left;
    Vec3 from_hub;     /* to the point of contact */
    float level_m;     /* the tyre is squashed by this, less the hub's height along the normal */
    float lifting_mps; /* by the surface's fine roughness */
} Footing;

/* What acts on the body. The force is in the car's space, and the torque in the world's. */
typedef struct {
    Vec3 force_n;
    Vec3 torque_nm;
} Push;

/* What each substep shares. Positions are from where the body began the tick, so that they keep
 * their precision far from the world's origin. */
typedef struct {
    const Vehicle *vehicle;
    VehicleState *state;
    Footing footings[WHEEL_COUNT];
    Vec3 moved_m;
    Axes axes;
    float step_s;
} Motion;

static Vec3 hub_in_car(const Motion *motion, int wheel) {
    Vec3 hub = motion->vehicle->shape->hubs[wheel];
    hub.y += motion->state->wheels[wheel].suspension.travel_m;
    return hub;
}

/* Of a point that rises and falls with a wheel. */
static Vec3 wheel_velocity_mps(const Motion *motion, int wheel, Vec3 arm) {
    const BodyState *body = &motion->state->body;
    Vec3 velocity = v3_add(body->velocity_mps, v3_cross(body->spin_radps, arm));
    return v3_add_scaled(velocity, motion->axes.up,
                         motion->state->wheels[wheel].suspension.rising_mps);
}

static float bump_m(const SurfaceDef *surface, Vec3 at) {
    float per_m = 0.5f / surface->bump_length_m;
    return surface->bump_height_m * stb_perlin_noise3(at.x * per_m, 0.5f, at.z * per_m, 0, 0, 0);
}

/* The probe is made where the hub will be halfway through the tick. */
static Footing find_footing(const Motion *motion, const VehicleWorld *world, int index) {
    const CarShape *shape = motion->vehicle->shape;
    WheelState *wheel = &motion->state->wheels[index];
    Vec3 arm = axes_to_world(&motion->axes, hub_in_car(motion, index));
    Vec3 move = v3_scale(wheel_velocity_mps(motion, index, arm), TICK_S / 2);
    Vec3 hub = v3_add(arm, move);

    Vec3 axle = motion->axes.left;
    if (wheel_axle(index) == AXLE_FRONT) {
        axle = axes_to_world(&motion->axes, v3(cosf(wheel->steer_rad), 0, -sinf(wheel->steer_rad)));
    }
    WheelProbe probe = {
        .centre = v3_add(motion->state->body.pose.position, hub),
        .axle = axle,
        .radius_m = shape->wheel_radius_m,
        .half_width_m = shape->wheel_width_m / 2,
        .reach_m = PROBE_REACH_M + greater(-move.y, 0),
    };
    GroundTouch touch;
    if (!ground_touch_wheel(world->ground, &probe, &touch)) {
        return (Footing){0};
    }

    wheel->normal = touch.normal;
    wheel->surface =
        touch.surface == GROUND_TERRAIN
            ? terrain_surface_at(&world->track->terrain, probe.centre.x, probe.centre.z)
            : touch.surface;
    Vec3 bottom = v3_add_scaled(probe.centre, touch.normal, -shape->wheel_radius_m);
    wheel->surface = water_surface_at(&world->track->water, bottom, wheel->surface);
    const SurfaceDef *surface = &world->track->surfaces->defs[wheel->surface];
    float bump_before_m = wheel->bump_m;
    wheel->bump_m = move_towards(bump_before_m, bump_m(surface, v3_add(probe.centre, move)),
                                 STEEPEST_BUMP * 2 * v3_length(move));

    Vec3 rolling = v3_cross(axle, touch.normal);
    Vec3 forward =
        v3_length(rolling) > LEAST_ROLLING_SINE
            ? v3_unit(rolling)
            : v3_unit(v3_cross(v3_cross(touch.normal, motion->axes.forward), touch.normal));
    return (Footing){
        .surface = surface,
        .normal = touch.normal,
        .forward = forward,
        .left = v3_cross(touch.normal, forward),
        .from_hub = v3_scale(v3_cross(axle, rolling), shape->wheel_radius_m),
        .level_m = touch.depth_m + bump_before_m + v3_dot(hub, touch.normal),
        .lifting_mps = (wheel->bump_m - bump_before_m) / TICK_S,
    };
}

/* The whole force of the ground on a tyre, in the world's space. */
static Vec3 step_tyre(Motion *motion, int index, Vec3 hub_arm) {
    WheelState *wheel = &motion->state->wheels[index];
    Footing *footing = &motion->footings[index];
    const TyreDef *tyre = &motion->vehicle->tuning->axles[wheel_axle(index)].tyre;

    footing->level_m += footing->lifting_mps * motion->step_s;
    float depth_m = footing->level_m - v3_dot(v3_add(motion->moved_m, hub_arm), footing->normal);
    if (!footing->surface || depth_m <= 0) {
        wheel->load_n = 0;
        wheel->force = (TyreForce){0};
        return v3(0, 0, 0);
    }

    Vec3 velocity = wheel_velocity_mps(motion, index, v3_add(hub_arm, footing->from_hub));
    wheel->load_n =
        tyre_load_n(tyre, depth_m, footing->lifting_mps - v3_dot(velocity, footing->normal));
    TyreContact contact = {
        .load_n = wheel->load_n,
        .rest_load_n = motion->vehicle->rest_loads_n[wheel_axle(index)],
        .forward_mps = v3_dot(velocity, footing->forward),
        .left_mps = v3_dot(velocity, footing->left),
        .tread_mps =
            motion->state->drivetrain.wheel_radps[index] * motion->vehicle->shape->wheel_radius_m,
    };
    wheel->force = tyre_step(tyre, footing->surface, contact, &wheel->tyre, motion->step_s);

    TyreForce drag = tyre_drag(footing->surface, contact);
    Vec3 force_n = v3_scale(footing->normal, wheel->load_n);
    force_n = v3_add_scaled(force_n, footing->forward, wheel->force.forward_n + drag.forward_n);
    return v3_add_scaled(force_n, footing->left, wheel->force.left_n + drag.left_n);
}

/* Along the body's up axis the ground's force moves the wheel, and only the suspension's reaches
 * the body. In every other direction the two are one rigid thing. */
static void step_wheel(Motion *motion, int index, float beam_n, Push *push) {
    const Vehicle *vehicle = motion->vehicle;
    const AxleDef *axle = &vehicle->tuning->axles[wheel_axle(index)];
    SuspensionState *suspension = &motion->state->wheels[index].suspension;

    Vec3 hub_arm = axes_to_world(&motion->axes, hub_in_car(motion, index));
    Vec3 ground_n = step_tyre(motion, index, hub_arm);
    Vec3 local_n = axes_to_local(&motion->axes, ground_n);

    SuspensionLoad load = {
        .wheel_kg = axle->wheel_mass_kg,
        .rest_force_n =
            vehicle->rest_loads_n[wheel_axle(index)] - axle->wheel_mass_kg * GRAVITY_MPS2,
        .other_travel_m = motion->state->wheels[index ^ 1].suspension.travel_m,
        .beam_n = beam_n,
        .ground_n = local_n.y,
    };
    float strut_n = suspension_push(&axle->suspension, suspension, load, motion->step_s);

    Vec3 contact_arm = v3_add(hub_arm, motion->footings[index].from_hub);
    push->force_n = v3_add(push->force_n, v3(local_n.x, strut_n, local_n.z));
    push->torque_nm = v3_add(push->torque_nm, v3_cross(contact_arm, ground_n));
    push->torque_nm =
        v3_add_scaled(push->torque_nm, v3_cross(hub_arm, motion->axes.up), strut_n - local_n.y);
}

static void step_axle(Motion *motion, int left, int right, Push *push) {
    const CarTuning *tuning = motion->vehicle->tuning;
    const Vec3 *hubs = motion->vehicle->shape->hubs;
    const WheelState *wheels = motion->state->wheels;
    int axle = wheel_axle(left);
    BeamLoad load = {
        .left = &wheels[left].suspension,
        .right = &wheels[right].suspension,
        .track_m = hubs[left].x - hubs[right].x,
        .leftward_n = wheels[left].force.left_n + wheels[right].force.left_n,
        .pinion_nm = drivetrain_pinion_nm(tuning, &motion->state->drivetrain, axle),
    };
    float twist_n = beam_twist_n(&tuning->axles[axle], load);
    step_wheel(motion, left, twist_n, push);
    step_wheel(motion, right, -twist_n, push);
}

/* Whatever speeds a wheel up turns the body the other way, which is what pitches it in the air. */
static void step_spins(Motion *motion, const CarControls *pedals, Push *push) {
    const CarTuning *tuning = motion->vehicle->tuning;
    DrivetrainState *drivetrain = &motion->state->drivetrain;
    float tyre_nm[WHEEL_COUNT];
    float before_radps[WHEEL_COUNT];
    for (int i = 0; i < WHEEL_COUNT; i++) {
        tyre_nm[i] =
            -motion->state->wheels[i].force.forward_n * motion->vehicle->shape->wheel_radius_m;
        before_radps[i] = drivetrain->wheel_radps[i];
    }
    drivetrain_step(tuning, drivetrain, pedals, tyre_nm, motion->step_s);

    float gained_nms = 0;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        gained_nms += tuning->axles[wheel_axle(i)].wheel_inertia_kgm2 *
                      (drivetrain->wheel_radps[i] - before_radps[i]);
    }
    push->torque_nm =
        v3_add_scaled(push->torque_nm, motion->axes.left, -gained_nms / motion->step_s);
}

static void step_body(Motion *motion, Push push) {
    const Vehicle *vehicle = motion->vehicle;
    const CarTuning *tuning = vehicle->tuning;
    BodyState *body = &motion->state->body;
    float step_s = motion->step_s;

    Vec3 mass_kg = v3(tuning->mass_kg, vehicle->sprung_kg, tuning->mass_kg);
    Vec3 gain_mps = glms_vec3_div(v3_scale(push.force_n, step_s), mass_kg);
    Vec3 gain_radps = glms_vec3_div(v3_scale(axes_to_local(&motion->axes, push.torque_nm), step_s),
                                    vehicle->inertia_kgm2);

    for (int i = 0; i < WHEEL_COUNT; i++) {
        suspension_move(&tuning->axles[wheel_axle(i)].suspension,
                        &motion->state->wheels[i].suspension,
                        gain_mps.y + v3_cross(gain_radps, vehicle->shape->hubs[i]).y, step_s);
    }

    float drag_per_s = AIR_DENSITY_KGPM3 / 2 * tuning->drag_area_m2 *
                       v3_length(body->velocity_mps) / tuning->mass_kg;
    body->velocity_mps = v3_scale(body->velocity_mps, 1 - drag_per_s * step_s);
    body->velocity_mps = v3_add(body->velocity_mps, axes_to_world(&motion->axes, gain_mps));
    body->velocity_mps.y -= GRAVITY_MPS2 * step_s;
    body->spin_radps = v3_add(body->spin_radps, axes_to_world(&motion->axes, gain_radps));

    motion->moved_m = v3_add_scaled(motion->moved_m, body->velocity_mps, step_s);
    body->pose.rotation = quat_advance(body->pose.rotation, body->spin_radps, step_s);
    motion->axes = axes_of(body->pose.rotation);
}

void chassis_step(const Vehicle *vehicle, VehicleState *state, const VehicleWorld *world,
                  const CarControls *pedals) {
    Motion motion = {
        .vehicle = vehicle,
        .state = state,
        .axes = axes_of(state->body.pose.rotation),
        .step_s = TICK_S / (float)vehicle->substeps,
    };
    for (int i = 0; i < WHEEL_COUNT; i++) {
        motion.footings[i] = find_footing(&motion, world, i);
    }
    for (int substep = 0; substep < vehicle->substeps; substep++) {
        Push push = {0};
        step_axle(&motion, WHEEL_FL, WHEEL_FR, &push);
        step_axle(&motion, WHEEL_RL, WHEEL_RR, &push);
        step_spins(&motion, pedals, &push);
        step_body(&motion, push);
    }
    state->body.pose.position = v3_add(state->body.pose.position, motion.moved_m);
}
