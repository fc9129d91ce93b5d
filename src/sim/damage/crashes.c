#include "sim/damage/crashes.h"

#include "sim/damage/torn_parts.h"

/* A slower touch springs back and leaves no mark. */
#define HARMLESS_MPS 1.5f
#define HARMFUL_MPS 3.0f

/* A landing falls on the skid plate, which lets only this share through. */
#define LANDING_SHARE 0.1f

/* The face of what was hit is felt for at steps to either side of the blow. */
#define FEELER_STEP_M 0.25f
#define FEELERS_EACH_SIDE 10
#define LEVEL_NORMAL_Y 0.8f
#define CAR_HALF_WIDTH_M 0.4f

/* The hull stops short of the ground, so anything low is met by a tyre alone. */
#define STRUCK_TYRE_LOADS 5.0f /* times its load at rest */

#define WRECK_BRAKE 0.2f
#define WRECK_PARKED_MPS 2.0f

CarInput crashes_impair(Sim *sim, int index, CarInput input) {
    CarState *car = &sim->state.cars[index];
    if (sim->damage != DAMAGE_FULL) {
        return input;
    }
    damage_impair(&car->damage, &car->vehicle);
    if (!sim_wrecked(sim, index)) {
        return input;
    }
    car->vehicle.drivetrain.engine.power_loss = 1;
    bool parked = v3_length(car->vehicle.body.velocity_mps) < WRECK_PARKED_MPS;
    return input_pack((CarControls){
        .brake = parked ? 1 : WRECK_BRAKE, .clutch = 1, .buttons = BUTTON_MANUAL_GEARS});
}

static Vec3 point_in_car(Pose pose, Vec3 point) {
    Axes axes = axes_of(pose.rotation);
    return axes_to_local(&axes, v3_sub(point, pose.position));
}

/* How far to one side the fixed thing that was hit goes on, with the car close in front of it. */
static float face_extent_m(const Sim *sim, const SimEvent *hit, Vec3 side) {
    const Box *bounds = &sim->vehicles[hit->car].shape->bounds;
    int steps = 0;
    for (; steps < FEELERS_EACH_SIDE; steps++) {
        Vec3 on_face = v3_add_scaled(hit->point, side, (float)(steps + 1) * FEELER_STEP_M);
        Vec3 before = v3_add_scaled(on_face, hit->normal, DENT_MOST_DEPTH_M);
        Vec3 behind = v3_add_scaled(on_face, hit->normal, -DENT_MOST_DEPTH_M);
        Box spot = box_around(point_in_car(sim->moves[hit->car].from, before),
                              glms_vec3_fill(FEELER_STEP_M / 2));
        if (!box_overlaps(bounds, &spot) || ground_cast_ray(sim_ground(sim), before, behind) == 1) {
            break;
        }
    }
    return (float)steps * FEELER_STEP_M;
}

/* A contact is a point, but a wall crushes all of the car that is near it, and a post does not. */
static void spread_over_face(const Sim *sim, const SimEvent *hit, Blow *blow) {
    Axes axes = axes_of(sim->moves[hit->car].from.rotation);
    bool upright_face = fabsf(blow->way.y) < glms_vec3_max(glms_vec3_abs(v3_flat(blow->way)));
    Vec3 side = v3_unit(v3_cross(hit->normal, upright_face ? axes.up : axes.forward));
    float one_way_m = face_extent_m(sim, hit, side);
    float other_way_m = face_extent_m(sim, hit, glms_vec3_negate(side));
    blow->half_width_m = (one_way_m + other_way_m) / 2;
    blow->point =
        v3_add_scaled(blow->point, axes_to_local(&axes, side), (one_way_m - other_way_m) / 2);
}

static void strike(Sim *sim, const SimEvent *hit, float crush_j, float rub_j) {
    CarState *car = &sim->state.cars[hit->car];
    jolt_note_hit(&car->jolt, hit);
    if (sim->damage == DAMAGE_OFF || sim->unofficial) {
        return;
    }
    Pose pose = sim->moves[hit->car].from;
    Axes axes = axes_of(pose.rotation);
    float share = lerp(1, LANDING_SHARE, jolt_landing_share(hit->normal, pose.rotation));
    float harmful = ramp(HARMLESS_MPS, HARMFUL_MPS, hit->closing_mps);
    Blow blow = {.point = point_in_car(pose, hit->point),
                 .way = axes_to_local(&axes, hit->normal),
                 .level = hit->surface >= 0 && hit->normal.y > LEVEL_NORMAL_Y,
                 .crush_j = share * harmful * greater(crush_j, 0),
                 .rub_j = share * rub_j};
    if (hit->other_car >= 0) {
        blow.half_width_m = CAR_HALF_WIDTH_M;
    } else if (hit->kind == EVENT_HIT && blow.crush_j > 0) {
        spread_over_face(sim, hit, &blow);
    }
    damage_take(&car->damage, &sim->vehicles[hit->car], &blow);
}

/* Two bodies share a blow's energy equally, so the lighter suffers more for its weight. */
void crashes_note_hit(Sim *sim, const Contact *contact, const SimEvent *hit) {
    float share = contact->other == PHYSICS_STATIC ? 1 : 0.5f;
    strike(sim, hit, share * contact->crush_j, share * contact->rub_j);
    if (hit->other_car >= 0) {
        SimEvent mirrored = *hit;
        mirrored.car = hit->other_car;
        mirrored.other_car = hit->car;
        mirrored.normal = glms_vec3_negate(hit->normal);
        strike(sim, &mirrored, share * contact->crush_j, share * contact->rub_j);
    }
}

static void watch_tyre(Sim *sim, int index, int wheel, Vec3 before_mps, SimEvents *events) {
    const Vehicle *vehicle = &sim->vehicles[index];
    const VehicleState *state = &sim->state.cars[index].vehicle;
    const WheelState *tyre = &state->wheels[wheel];
    if (tyre->load_n < STRUCK_TYRE_LOADS * vehicle->rest_loads_n[wheel_axle(wheel)] ||
        jolt_landing_share(tyre->normal, state->body.pose.rotation) > 0) {
        return;
    }
    Vec3 velocity = v3_lerp(before_mps, state->body.velocity_mps, 0.5f);
    float closing_mps = -v3_dot(velocity, tyre->normal);
    if (closing_mps > HARMLESS_MPS) {
        SimEvent hit = {.kind = EVENT_HIT,
                        .car = index,
                        .other_car = -1,
                        .point = vehicle_tyre_point(vehicle, state, wheel),
                        .closing_mps = closing_mps,
                        .normal = tyre->normal,
                        .sliding_mps = v3_add_scaled(velocity, tyre->normal, closing_mps),
                        .surface = tyre->surface};
        strike(sim, &hit, tyre->load_n * closing_mps * TICK_S, 0);
        events_add(events, hit);
    }
}

/* In free roam there is no race to be out of, and a car that has finished keeps its result. */
static void watch_for_wreck(Sim *sim, int index, SimEvents *events) {
    CarState *car = &sim->state.cars[index];
    if (sim_wrecked(sim, index)) {
        car->wrecked_ticks++;
    } else if (damage_is_fatal(&car->damage) && sim->mode != MODE_FREE_ROAM &&
               !sim_finished(sim, index) && !sim->unofficial) {
        car->wrecked_ticks = 1;
        events_add(events, (SimEvent){.kind = EVENT_WRECKED,
                                      .car = index,
                                      .other_car = -1,
                                      .point = car->vehicle.body.pose.position,
                                      .surface = -1});
    }
}

void crashes_watch(Sim *sim, int index, Vec3 before_mps, SimEvents *events) {
    CarState *car = &sim->state.cars[index];
    const Vehicle *vehicle = &sim->vehicles[index];
    for (int i = 0; i < WHEEL_COUNT; i++) {
        watch_tyre(sim, index, i, before_mps, events);
    }
    jolt_step(&car->jolt, index, vehicle, &car->vehicle, before_mps, events);
    if (sim->damage == DAMAGE_OFF) {
        return;
    }
    if (!sim->unofficial) {
        damage_buffet(&car->damage, vehicle, v3_length(car->vehicle.body.velocity_mps));
    }
    if (sim->damage == DAMAGE_FULL) {
        watch_for_wreck(sim, index, events);
    }
}

void crashes_describe(const Sim *sim, int index, DamageFrame *out) {
    const CarState *car = &sim->state.cars[index];
    damage_describe(&car->damage, out);
    torn_parts_describe(car, out);
    out->wrecked = sim_wrecked(sim, index);
    out->wrecked_s = (float)car->wrecked_ticks * TICK_S;
}
