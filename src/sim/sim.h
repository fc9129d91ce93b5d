/* sim.h: a race, stepped one tick at a time from its drivers' inputs.
 *
 * It has no globals, no clock and no chance of its own: the same state and the same inputs give the
 * same next state, bit for bit. */
#pragma once

#include "core/damage_mode.h"
#include "sim/damage/damage.h"
#include "sim/damage/jolt.h"
#include "sim/loose_props.h"
#include "sim/race/progress.h"
#include "sim/vehicle/vehicle.h"

/* A wreck is an obstacle for this long, and then other cars pass through it. */
#define WRECK_SOLID_TICKS (8 * TICKS_PER_SECOND)

typedef struct {
    Notice notice;
    float notice_s; /* for which it has stood */
    float wrong_way_s;
    float ghost_s; /* above 0 while other cars pass through it */
    int resets;
} MarshalState;

typedef struct {
    int position;
    int laps_done;
    float lap_began_s; /* and so, once it has finished, its total time */
    float laps_s[MAX_LAPS];
    int overtakes;
    unsigned ahead_of; /* a bit for each car that it was last clear ahead of */
    int car_contacts;
    int next_contact_ticks[MAX_CARS]; /* from when a touch of each car counts as a new one */
} Standing;

typedef struct {
    VehicleState vehicle;
    Dirt dirt;
    Progress progress;
    MarshalState marshal;
    Standing standing;
    Jolt jolt;
    Damage damage;
    int wrecked_ticks;                /* since it was wrecked, counting that one; or 0 */
    unsigned torn;                    /* a bit for each part that has left it */
    LooseState parts[CAR_MOST_PARTS]; /* zero until they have */
} CarState;

/* All that the next tick depends on. It holds no pointers, and no padding: it is hashed as bytes.
 */
typedef struct {
    int tick; /* since the green light; negative during the countdown */
    CarState cars[MAX_CARS];
    LooseState props[TRACK_MOST_LOOSE_PROPS];
} SimState;

typedef struct {
    const Track *track;
    const ModelHulls *hulls;   /* of each of its models, or null to have them wrapped now */
    const Car *cars[MAX_CARS]; /* these and the track must outlive the simulation */
    int grid_slots[MAX_CARS];  /* each car's; 0 is pole position */
    int car_count;
    RaceMode mode;
    DamageMode damage;
    int laps;
    int substeps; /* of each vehicle in a tick; 0 means VEHICLE_SUBSTEPS */

    /* It only foresees a server's race, and leaves laps, places and damage to that. */
    bool unofficial;
} SimDesc;

/* Anything may read it, and only sim/ changes it. */
typedef struct {
    const Track *track;
    Physics *physics;
    Vehicle vehicles[MAX_CARS];
    LooseProps loose;
    BodyMove moves[MAX_CARS + TRACK_MOST_LOOSE_PROPS]; /* working room */
    int car_count;
    RaceMode mode;
    DamageMode damage;
    int laps; /* 1 on a stage, and 0 in free roam */
    bool unofficial;
    SimState state;
} Sim;

/* The cars start on the grid. Destroy the simulation before the arena is freed. */
Sim *sim_create(Arena *arena, const SimDesc *desc);
void sim_destroy(Sim *sim);

/* Takes an input for each car, and replaces `events` with those of this tick. */
void sim_step(Sim *sim, const CarInput *inputs, SimEvents *events);

/* The same, for a tick that has been shown already: torn parts, which move nothing, stand still. */
void sim_step_again(Sim *sim, const CarInput *inputs, SimEvents *events);

/* A state may be restored into any simulation that was made from the same description. */
void sim_save(const Sim *sim, SimState *out);
void sim_restore(Sim *sim, const SimState *state);
uint64_t sim_hash(const Sim *sim);

/* Takes up changes to the cars, whose addresses are the same, in the middle of a race. */
void sim_retune(Sim *sim);

void sim_describe(const Sim *sim, RaceFrame *out);

static inline float sim_time_s(const Sim *sim) {
    return (float)sim->state.tick / TICKS_PER_SECOND;
}

static inline bool sim_finished(const Sim *sim, int car) {
    return sim->laps > 0 && sim->state.cars[car].standing.laps_done == sim->laps;
}

static inline bool sim_wrecked(const Sim *sim, int car) {
    return sim->state.cars[car].wrecked_ticks > 0;
}

/* Newly reset, long wrecked, or parked at the end of a stage: other cars pass through it. */
static inline bool sim_is_ghost(const Sim *sim, int car) {
    return sim->state.cars[car].marshal.ghost_s > 0 ||
           sim->state.cars[car].wrecked_ticks > WRECK_SOLID_TICKS ||
           (!sim->track->road.closed && sim_finished(sim, car));
}

static inline const Ground *sim_ground(const Sim *sim) {
    return physics_ground(sim->physics);
}
