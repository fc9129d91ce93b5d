/* yard.h: a simulation of Jackals for a test to set up and push about. */
#pragma once

#include "sim/sim.h"
#include "support/testing.h"
#include "support/tracks.h"

const Surfaces *yard_surfaces(void);
const Car *yard_jackal(void);
const Track *yard_track(const char *path);

/* Past the countdown, with car i in grid slot i. End it with sim_destroy. */
Sim *yard_sim(const Track *track, RaceMode mode, int cars);
Sim *yard_damage_sim(const Track *track, RaceMode mode, int cars, DamageMode damage);

/* Stands a car on level ground, rolling forward at a speed. Its progress starts from there. */
void yard_place(Sim *sim, int car, Vec3 at, float heading_rad, float speed_mps);

/* The same, for a car that nothing has yet happened to. */
void yard_place_new(Sim *sim, int car, Vec3 at, float heading_rad, float speed_mps);

/* Every car gets the same controls. Gives how many events of that kind there were. */
int yard_run(Sim *sim, float seconds, CarControls controls, SimEventKind counted);

/* With hands off. Gives the first event of that kind, which must come soon. */
SimEvent yard_run_until(Sim *sim, SimEventKind kind);

static inline BodyState *yard_body(Sim *sim, int car) {
    return &sim->state.cars[car].vehicle.body;
}
