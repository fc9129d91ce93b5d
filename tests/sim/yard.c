#include "sim/yard.h"

const Surfaces *yard_surfaces(void) {
    static Surfaces surfaces;
    Error error;
    const char *path = asset_path("surfaces/surfaces.json");
    assert_succeeds(surfaces.count > 0 || surfaces_load(test_arena(), path, &surfaces, &error),
                    &error);
    return &surfaces;
}

const Car *yard_jackal(void) {
    static Car car;
    Error error;
    const char *path = asset_path("cars/jackal/car.json");
    assert_succeeds(car.model.path || car_load(test_arena(), path, &car, &error), &error);
    return &car;
}

const Track *yard_track(const char *path) {
    Track *track = ARENA_NEW(test_arena(), Track);
    TrackDesc desc = {.path = path, .surfaces = yard_surfaces()};
    Error error;
    assert_succeeds(track_load(test_arena(), &desc, track, &error), &error);
    return track;
}

Sim *yard_sim(const Track *track, RaceMode mode, int cars) {
    return yard_damage_sim(track, mode, cars, DAMAGE_OFF);
}

Sim *yard_damage_sim(const Track *track, RaceMode mode, int cars, DamageMode damage) {
    SimDesc desc = {.track = track, .car_count = cars, .mode = mode, .damage = damage, .laps = 3};
    for (int i = 0; i < cars; i++) {
        desc.cars[i] = yard_jackal();
        desc.grid_slots[i] = i;
    }
    Sim *sim = sim_create(test_arena(), &desc);
    yard_run(sim, -sim_time_s(sim), (CarControls){0}, EVENT_HIT);
    return sim;
}

void yard_place(Sim *sim, int car, Vec3 at, float heading_rad, float speed_mps) {
    CarState *state = &sim->state.cars[car];
    state->vehicle =
        vehicle_standing(&sim->vehicles[car], (Pose){at, glms_quatv(heading_rad, V3_UP)});
    vehicle_set_rolling(&sim->vehicles[car], &state->vehicle, speed_mps);
    state->progress = progress_at(road_nearest(&sim->track->road, at).distance_m);
}

void yard_place_new(Sim *sim, int car, Vec3 at, float heading_rad, float speed_mps) {
    sim->state.cars[car] = (CarState){0};
    yard_place(sim, car, at, heading_rad, speed_mps);
}

int yard_run(Sim *sim, float seconds, CarControls controls, SimEventKind counted) {
    CarInput inputs[MAX_CARS];
    for (int i = 0; i < MAX_CARS; i++) {
        inputs[i] = input_pack(controls);
    }
    int count = 0;
    for (long tick = lroundf(seconds * TICKS_PER_SECOND); tick > 0; tick--) {
        SimEvents events;
        sim_step(sim, inputs, &events);
        for (int i = 0; i < events.count; i++) {
            count += events.items[i].kind == counted;
        }
    }
    return count;
}

SimEvent yard_run_until(Sim *sim, SimEventKind kind) {
    const CarInput inputs[MAX_CARS] = {0};
    for (int tick = 0;; tick++) {
        assert_between(tick, 0, 5 * TICKS_PER_SECOND);
        SimEvents events;
        sim_step(sim, inputs, &events);
        for (int i = 0; i < events.count; i++) {
            if (events.items[i].kind == kind) {
                return events.items[i];
            }
        }
    }
}
