#include "sim/vehicle/chassis.h"

#include "physics/wheel_probe.h"
#include "sim/vehicle/beam.h"

#include <assert.h>
#include <stb_perlin.h>

static_assert(WHEEL_COUNT == FOUR, "each wheel has a slot");

#define PROBE_REACH_M 0.04f

/* Or there would be a step where one surface's roughness meets another's. */
#define STEEPEST_BUMP 0.025f

/* Ground that meets the side of a tyre can push it, but gives it no direction to roll in. */
#define LEAST_ROLLING_SINE 0.2f

/* The planes that the tyres run on during this tick, in the world's space; zero in the air. */
typedef struct {
    FourVec3 normal;
    FourVec3 forward;
    FourVec3 left;
    FourVec3 from_hub; /* to the point of contact */
    Four level_m;      /* the tyre is squashed by this, less the hub's height along the normal */
    Four lifting_mps;  /* by the surface's fine roughness */
} Footings;

/* What the substeps change of the WheelStates. */
typedef struct {
    StrutStates struts;
    TyreStates slips;
    TyreForces force;
    Four load_n;
} Wheels;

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
    FourVec3 hubs; /* in the car, at mid travel */
    Struts struts;
    Tyres tyres;
    Wheels wheels;
    Footings footings;
    Vec3 moved_m;
    Axes axes;
    float step_s;
} Motion;

static void take_up_wheel(Motion *motion, int index) {
    const Vehicle *vehicle = motion->vehicle;
    const WheelState *wheel = &motion->state->wheels[index];
    Wheels *wheels = &motion->wheels;
    int axle = wheel_axle(index);
    four3_set(&motion->hubs, index, vehicle->shape->hubs[index]);
    struts_fit(&motion->struts, index, &vehicle->tuning->axles[axle], vehicle->rest_loads_n[axle]);
    wheels->struts.travel_m[index] = wheel->suspension.travel_m;
    wheels->struts.rising_mps[index] = wheel->suspension.rising_mps;
    wheels->struts.body_mps2[index] = wheel->suspension.body_mps2;
    wheels->slips.slip_ratio[index] = wheel->tyre.slip_ratio;
    wheels->slips.side_slip[index] = wheel->tyre.side_slip;
    wheels->force.forward_n[index] = wheel->force.forward_n;
    wheels->force.left_n[index] = wheel->force.left_n;
    wheels->load_n[index] = wheel->load_n;
}

static SuspensionState suspension_of(const StrutStates *struts, int index) {
    return (SuspensionState){struts->travel_m[index], struts->rising_mps[index],
                             struts->body_mps2[index]};
}

static void put_back_wheel(const Wheels *wheels, int index, WheelState *out) {
    out->suspension = suspension_of(&wheels->struts, index);
    out->tyre = (TyreState){wheels->slips.slip_ratio[index], wheels->slips.side_slip[index]};
    out->force = (TyreForce){wheels->force.forward_n[index], wheels->force.left_n[index]};
    out->load_n = wheels->load_n[index];
}

/* From the body's centre, in the world's space. */
static inline FourVec3 hub_arms(const Motion *motion) {
    FourVec3 hubs = motion->hubs;
    hubs.y += motion->wheels.struts.travel_m;
    return four3_to_world(&motion->axes, hubs);
}

/* Of points that rise and fall with the wheels. */
static inline FourVec3 wheel_velocities_mps(const Motion *motion, FourVec3 arms) {
    const BodyState *body = &motion->state->body;
    FourVec3 velocities =
        four3_add(four3_of(body->velocity_mps), four3_cross(four3_of(body->spin_radps), arms));
    return four3_add_scaled(velocities, four3_of(motion->axes.up),
                            motion->wheels.struts.rising_mps);
}

static float bump_m(const SurfaceDef *surface, Vec3 at) {
    float per_m = 0.5f / surface->bump_length_m;
    return surface->bump_height_m * stb_perlin_noise3(at.x * per_m, 0.5f, at.z * per_m, 0, 0, 0);
}

/* The probe is made where the hub will be halfway through the tick, which is `move` on. */
static void find_footing(Motion *motion, const VehicleWorld *world, int index, Vec3 arm,
                         Vec3 move) {
    const CarShape *shape = motion->vehicle->shape;
    WheelState *wheel = &motion->state->wheels[index];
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
        return;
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
    Footings *footings = &motion->footings;
    four3_set(&footings->normal, index, touch.normal);
    four3_set(&footings->forward, index, forward);
    four3_set(&footings->left, index, v3_cross(touch.normal, forward));
    four3_set(&footings->from_hub, index, v3_scale(v3_cross(axle, rolling), shape->wheel_radius_m));
    footings->level_m[index] = touch.depth_m + bump_before_m + v3_dot(hub, touch.normal);
    footings->lifting_mps[index] = (wheel->bump_m - bump_before_m) / TICK_S;
}

static void meet_ground(Motion *motion, const VehicleWorld *world) {
    const Vehicle *vehicle = motion->vehicle;
    motion->footings = (Footings){0};
    FourVec3 arms = hub_arms(motion);
    FourVec3 moves = four3_scale(wheel_velocities_mps(motion, arms), four_of(TICK_S / 2));
    for (int i = 0; i < WHEEL_COUNT; i++) {
        find_footing(motion, world, i, four3_get(&arms, i), four3_get(&moves, i));
        tyres_fit(&motion->tyres, i, &vehicle->tuning->axles[wheel_axle(i)].tyre,
                  &world->track->surfaces->defs[motion->state->wheels[i].surface],
                  vehicle->rest_loads_n[wheel_axle(i)]);
    }
}

/* The whole force of the ground on each tyre, in the world's space. */
static FourVec3 step_tyres(Motion *motion, FourVec3 hub_arm, FourVec3 contact_arm) {
    Wheels *wheels = &motion->wheels;
    Footings *footings = &motion->footings;
    const float *radps = motion->state->drivetrain.wheel_radps;

    footings->level_m += footings->lifting_mps * motion->step_s;
    Four depth_m = footings->level_m -
                   four3_dot(four3_add(four3_of(motion->moved_m), hub_arm), footings->normal);
    FourMask touching = depth_m > 0;

    FourVec3 velocity = wheel_velocities_mps(motion, contact_arm);
    Four squashing_mps = footings->lifting_mps - four3_dot(velocity, footings->normal);
    wheels->load_n = tyres_load_n(&motion->tyres, depth_m, squashing_mps);
    TyreContacts contacts = {
        .load_n = wheels->load_n,
        .forward_mps = four3_dot(velocity, footings->forward),
        .left_mps = four3_dot(velocity, footings->left),
        .tread_mps = (Four){radps[WHEEL_FL], radps[WHEEL_FR], radps[WHEEL_RL], radps[WHEEL_RR]} *
                     motion->vehicle->shape->wheel_radius_m,
    };
    wheels->force = tyres_step(&motion->tyres, &contacts, touching, &wheels->slips, motion->step_s);

    TyreForces drag = tyres_drag(&motion->tyres, &contacts);
    FourVec3 force_n = four3_scale(footings->normal, wheels->load_n);
    force_n =
        four3_add_scaled(force_n, footings->forward, wheels->force.forward_n + drag.forward_n);
    return four3_add_scaled(force_n, footings->left, wheels->force.left_n + drag.left_n);
}

static float twist_n(const Motion *motion, int left, int right) {
    const CarTuning *tuning = motion->vehicle->tuning;
    const Wheels *wheels = &motion->wheels;
    SuspensionState ends[] = {suspension_of(&wheels->struts, left),
                              suspension_of(&wheels->struts, right)};
    int axle = wheel_axle(left);
    BeamLoad load = {
        .left = &ends[0],
        .right = &ends[1],
        .track_m = motion->hubs.x[left] - motion->hubs.x[right],
        .leftward_n = wheels->force.left_n[left] + wheels->force.left_n[right],
        .pinion_nm = drivetrain_pinion_nm(tuning, &motion->state->drivetrain, axle),
    };
    return beam_twist_n(&tuning->axles[axle], load);
}

/* Along the body's up axis the ground's force moves a wheel, and only the suspension's reaches the
 * body. In every other direction the two are one rigid thing. */
static Push step_wheels(Motion *motion) {
    float front_n = twist_n(motion, WHEEL_FL, WHEEL_FR);
    float rear_n = twist_n(motion, WHEEL_RL, WHEEL_RR);
    Four beam_n = {front_n, -front_n, rear_n, -rear_n};

    FourVec3 hub_arm = hub_arms(motion);
    FourVec3 contact_arm = four3_add(hub_arm, motion->footings.from_hub);
    FourVec3 ground_n = step_tyres(motion, hub_arm, contact_arm);
    FourVec3 local_n = four3_to_local(&motion->axes, ground_n);
    Four strut_n =
        struts_push(&motion->struts, &motion->wheels.struts, local_n.y, beam_n, motion->step_s);

    FourVec3 force_n = {local_n.x, strut_n, local_n.z};
    FourVec3 ground_nm = four3_cross(contact_arm, ground_n);
    FourVec3 strut_nm =
        four3_scale(four3_cross(hub_arm, four3_of(motion->axes.up)), strut_n - local_n.y);
    Push push = {0};
    for (int i = 0; i < WHEEL_COUNT; i++) {
        push.force_n = v3_add(push.force_n, four3_get(&force_n, i));
        push.torque_nm = v3_add(push.torque_nm, four3_get(&ground_nm, i));
        push.torque_nm = v3_add(push.torque_nm, four3_get(&strut_nm, i));
    }
    return push;
}

/* Whatever speeds a wheel up turns the body the other way, which is what pitches it in the air. */
static void step_spins(Motion *motion, const CarControls *pedals, Push *push) {
    const CarTuning *tuning = motion->vehicle->tuning;
    DrivetrainState *drivetrain = &motion->state->drivetrain;
    float tyre_nm[WHEEL_COUNT];
    float before_radps[WHEEL_COUNT];
    for (int i = 0; i < WHEEL_COUNT; i++) {
        tyre_nm[i] = -motion->wheels.force.forward_n[i] * motion->vehicle->shape->wheel_radius_m;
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

    struts_move(&motion->struts, &motion->wheels.struts,
                gain_mps.y + four3_cross(four3_of(gain_radps), motion->hubs).y, step_s);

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
    Motion motion; /* too large to clear at every tick */
    motion.vehicle = vehicle;
    motion.state = state;
    motion.moved_m = v3(0, 0, 0);
    motion.axes = axes_of(state->body.pose.rotation);
    motion.step_s = TICK_S / (float)vehicle->substeps;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        take_up_wheel(&motion, i);
    }
    meet_ground(&motion, world);
    for (int substep = 0; substep < vehicle->substeps; substep++) {
        Push push = step_wheels(&motion);
        step_spins(&motion, pedals, &push);
        step_body(&motion, push);
    }
    for (int i = 0; i < WHEEL_COUNT; i++) {
        put_back_wheel(&motion.wheels, i, &state->wheels[i]);
    }
    state->body.pose.position = v3_add(state->body.pose.position, motion.moved_m);
}
