/* snapshot.h: the part of a race's state that a server sends, rounded to whole numbers.
 *
 * It has what a client cannot work out for itself. What follows from that within a few ticks, such
 * as a tyre's load, and what is only seen, such as dirt and flying panels, is left out. */
#pragma once

#include "net/wire.h"
#include "sim/sim.h"

#define SNAPSHOT_TICKS 6 /* from one to the next */

/* Each end keeps this many, as a snapshot is sent as its difference from one that has arrived. */
#define SNAPSHOTS_KEPT 32

#define SNAPSHOT_CAR_VALUES 239
#define SNAPSHOT_PROP_VALUES 14

typedef struct {
    int tick;
    int car_count; /* 0 where there is none */
    int prop_count;
    int32_t cars[MAX_CARS][SNAPSHOT_CAR_VALUES];
    int32_t props[TRACK_MOST_LOOSE_PROPS][SNAPSHOT_PROP_VALUES];
} Snapshot;

typedef struct {
    Snapshot snapshots[SNAPSHOTS_KEPT];
} SnapshotRing;

void snapshot_take(const Sim *sim, Snapshot *out);

/* Lays it over `state`, which is one of `sim`'s. The snapshot's car i is `cars[i]` there. A value
 * that already rounds to the snapshot's is left as it is, so that a car at rest does not shiver. */
void snapshot_apply(const Snapshot *snapshot, const Sim *sim, const int *cars, SimState *state);

/* All but its tick and its counts, which both ends must know. `before` is one that both have,
 * or null. */
void snapshot_wire(Wire *wire, Snapshot *snapshot, const Snapshot *before);

/* Where the snapshot of that tick is kept. */
static inline int snapshot_slot(int tick) {
    return int_wrap(tick / SNAPSHOT_TICKS, SNAPSHOTS_KEPT);
}

/* Null if it has gone, or never came. */
const Snapshot *snapshot_find(const SnapshotRing *ring, int tick);
