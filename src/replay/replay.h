/* replay.h: a race as poses and events, which can be read at any tick and steps no physics. */
#pragma once

#include "content/surface.h"
#include "replay/traces.h"

/* A file is written in pieces of this length, and one that is cut short loses only its last. */
#define REPLAY_PIECE_TICKS (4 * TICKS_PER_SECOND)

#define REPLAY_PATH_SIZE 4096

typedef struct {
    char name[FIELD_TEXT_SIZE];
    char car[REPLAY_PATH_SIZE]; /* a name or a path */
    uint64_t car_hash;
    Vec3 paint;
    int number;
    int player; /* or -1 */
} ReplayEntrant;

/* What was raced, and by whom. */
typedef struct {
    char track[REPLAY_PATH_SIZE]; /* a name or a path */
    char track_name[FIELD_TEXT_SIZE];
    uint64_t track_hash;
    bool reverse;
    float time_h;
    int64_t date_s; /* since 1970 */
    uint64_t state_hash;
    ReplayEntrant entrants[MAX_CARS];
    char surfaces[MAX_SURFACES][FIELD_TEXT_SIZE]; /* the names of those that frames number */
    int surface_count;

    /* A recording fills in the rest. */
    int car_count;
    int prop_count;
    int first_tick; /* since the green light */
    int tick_count; /* of the whole race, though the file may have been cut short */
} ReplayInfo;

typedef struct {
    int tick; /* from the recording's first */
    SimEvent event;
} ReplayEvent;

typedef struct {
    int trace;
    Knot knot;
} LoggedKnot;

typedef struct {
    ReplayInfo info;
    int tick_count; /* that can be read: at least one */
    ReplayTraces traces;
    Knot *knots;
    int *starts; /* of each trace's knots, and then their end */
    ReplayEvent *events;
    int event_count;
} Replay;

/* Sorts knots, which are in order of time within each trace, into the replay's traces. */
void replay_take_knots(Arena *arena, Replay *replay, const LoggedKnot *log, int count);

static inline int replay_last_tick(const Replay *replay) {
    return replay->info.first_tick + replay->tick_count - 1;
}

/* Ticks count from the green light. Before its first and after its last, the race stands still.
 * What is not recorded, such as the props' homes, is left as it is in `out`. */
void replay_frame(const Replay *replay, int tick, RaceFrame *out);

/* What happened in the step to that tick. */
void replay_events(const Replay *replay, int tick, SimEvents *out);
