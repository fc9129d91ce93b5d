#include "sim/sim.h"

#include "core/hash.h"
#include "sim/damage/crashes.h"
#include "sim/damage/torn_parts.h"
#include "sim/dirt.h"
#include "sim/race/marshal.h"
#include "sim/race/placing.h"
#include "sim/race/standings.h"
#include "sim/track_physics.h"

#include <assert.h>

static_assert(TRACK_MOST_LOOSE_PROPS >= MAX_CARS * CAR_MOST_PARTS, "torn parts use the same moves");

static int laps_to_race(const SimDesc *desc) {
    if (desc->mode == MODE_FREE_ROAM) {
        return 0;
    }
    return desc->track->road.closed ? desc->laps : 1;
}

Sim *sim_create(Arena *arena, const SimDesc *desc) {
    assert(desc->car_count >= 1 && desc->car_count <= MAX_CARS && desc->laps <= MAX_LAPS);
    Sim *sim = ARENA_NEW(arena, Sim);
    sim->track = desc->track;
    sim->car_count = desc->car_count;
    sim->mode = desc->mode;
    sim->damage = desc->damage;
    sim->laps = laps_to_race(desc);
    sim->unofficial = desc->unofficial;
    sim->state.tick = desc->mode == MODE_FREE_ROAM ? 0 : -COUNTDOWN_S * TICKS_PER_SECOND;

    for (int i = 0; i < sim->car_count; i++) {
        sim->vehicles[i] = vehicle_from_car(desc->cars[i]);
        sim->vehicles[i].substeps = desc->substeps ? desc->substeps : VEHICLE_SUBSTEPS;
        marshal_set_down(sim, i, placing_grid_slot(desc->track, desc->grid_slots[i]));
    }
    track_physics_create(arena, sim, desc->hulls);
    loose_props_set_out(&sim->loose, sim->state.props);
    standings_rank(sim);
    return sim;
}

void sim_destroy(Sim *sim) {
    physics_destroy(sim->physics);
}

void sim_retune(Sim *sim) {
    for (int i = 0; i < sim->car_count; i++) {
        vehicle_retune(&sim->vehicles[i], &sim->state.cars[i].vehicle);
        BodyDesc body = vehicle_body(&sim->vehicles[i]);
        physics_set_body(sim->physics, i, &body);
    }
    torn_parts_shape_bodies(sim);
}

/* A contact's first body is the earlier, so it is a car if either is. */
static void note_contact(Sim *sim, const Contact *contact, SimEvents *events) {
    SimEvent event = track_physics_event(sim, contact);
    if (contact->other >= sim->car_count) {
        loose_prop_kick(sim->moves[contact->other].to, contact->closing_mps);
        event.kind = EVENT_KNOCKED;
        event.other_car = PHYSICS_STATIC;
        event.part = sim->moves[contact->other].body - sim->loose.first_body;
    } else if (contact->other != PHYSICS_STATIC && !sim->unofficial) {
        standings_count_contact(sim, contact->body, contact->other);
    }
    crashes_note_hit(sim, contact, &event);
    events_add(events, event);
}

static void collide(Sim *sim, SimEvents *events) {
    SimState *state = &sim->state;
    int count =
        loose_props_move(&sim->loose, state->props, state->tick, sim->moves, sim->car_count);
    Contacts contacts;
    physics_step(sim->physics, sim->moves, count, TICK_S, &contacts);
    for (int i = 0; i < contacts.count && contacts.items[i].body < sim->car_count; i++) {
        note_contact(sim, &contacts.items[i], events);
    }
    loose_props_settle(&sim->loose, state->props);
}

static void step(Sim *sim, const CarInput *inputs, bool moves_debris, SimEvents *events) {
    VehicleWorld world = {sim_ground(sim), sim->track};
    BodyMove *moves = sim->moves;
    unsigned pressed[MAX_CARS] = {0};
    Vec3 before_mps[MAX_CARS] = {0};
    events->count = 0;

    for (int i = 0; i < sim->car_count; i++) {
        VehicleState *vehicle = &sim->state.cars[i].vehicle;
        moves[i] = (BodyMove){.body = i,
                              .from = vehicle->body.pose,
                              .to = &vehicle->body,
                              .ghost = sim_is_ghost(sim, i)};
        before_mps[i] = vehicle->body.velocity_mps;
        CarInput input = crashes_impair(sim, i, inputs[i]);
        pressed[i] = input.buttons & ~(unsigned)vehicle->input.buttons;
        vehicle_step(&sim->vehicles[i], vehicle, &world, input, sim->state.tick < 0);
        dirt_step(&sim->state.cars[i].dirt, &sim->vehicles[i], vehicle, sim->track->surfaces);
    }
    collide(sim, events);
    for (int i = 0; i < sim->car_count; i++) {
        crashes_watch(sim, i, before_mps[i], events);
    }
    if (moves_debris) {
        torn_parts_step(sim, events);
    }
    sim->state.tick++;

    for (int i = 0; i < sim->car_count; i++) {
        float earned_before_m = sim->state.cars[i].progress.earned_m;
        marshal_watch(sim, i, moves[i].from.position, pressed[i], events);
        if (!sim->unofficial) {
            standings_time_lap(sim, i, earned_before_m, events);
        }
    }
    if (!sim->unofficial) {
        standings_rank(sim);
    }
}

void sim_step(Sim *sim, const CarInput *inputs, SimEvents *events) {
    step(sim, inputs, true, events);
}

void sim_step_again(Sim *sim, const CarInput *inputs, SimEvents *events) {
    step(sim, inputs, false, events);
}

void sim_save(const Sim *sim, SimState *out) {
    *out = sim->state;
}

void sim_restore(Sim *sim, const SimState *state) {
    sim->state = *state;
}

uint64_t sim_hash(const Sim *sim) {
    size_t size = offsetof(SimState, cars) + (size_t)sim->car_count * sizeof(CarState);
    uint64_t hash = hash_bytes(HASH_START, &sim->state, size);
    return hash_bytes(hash, sim->state.props, (size_t)sim->loose.count * sizeof(LooseState));
}

static void describe_standing(const Sim *sim, int index, CarFrame *out) {
    const CarState *car = &sim->state.cars[index];
    const Standing *standing = &car->standing;
    out->position = standing->position;
    out->laps_done = standing->laps_done;
    out->progress_m = car->progress.earned_m - sim->track->start_m;
    out->finished = sim_finished(sim, index);
    out->total_s = out->finished ? standing->lap_began_s : 0;
    out->last_lap_s = standing->laps_done > 0 ? standing->laps_s[standing->laps_done - 1] : 0;
    float running_s = sim_time_s(sim) - (float)car->wrecked_ticks * TICK_S;
    out->lap_s = greater(running_s - standing->lap_began_s, 0);
    out->best_lap_s = out->last_lap_s;
    for (int lap = 0; lap < standing->laps_done; lap++) {
        out->best_lap_s = lesser(out->best_lap_s, standing->laps_s[lap]);
    }
    out->resets = car->marshal.resets;
    out->car_contacts = standing->car_contacts;
    out->overtakes = standing->overtakes;
    out->notice = car->marshal.notice;
    out->ghost = marshal_shows_ghost(sim, index);
}

void sim_describe(const Sim *sim, RaceFrame *out) {
    out->time_s = sim_time_s(sim);
    out->mode = sim->mode;
    out->laps = sim->laps;
    out->start_m = sim->track->start_m;
    out->lap_m = sim->track->finish_m - sim->track->start_m;
    out->car_count = sim->car_count;
    for (int i = 0; i < sim->car_count; i++) {
        vehicle_describe(&sim->vehicles[i], &sim->state.cars[i].vehicle, sim->track->surfaces,
                         &out->cars[i]);
        describe_standing(sim, i, &out->cars[i]);
        out->cars[i].dirt = sim->state.cars[i].dirt;
        crashes_describe(sim, i, &out->cars[i].damage);
    }
    loose_props_describe(&sim->loose, sim->state.props, out);
}
