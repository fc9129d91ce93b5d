/* lap_log.h: takes down one car's laps as they are driven. It takes nothing from the heap then. */
#pragma once

#include "core/arena.h"
#include "core/field.h"
#include "session/ghost/ghost.h"

#define LAP_SPLITS FIELD_LIST_SIZE

typedef struct {
    Ghost ghost;        /* with the lap's time, even if it was too long to have samples */
    FloatList splits_s; /* at the end of each of LAP_SPLITS equal parts */
} LoggedLap;

typedef struct {
    LoggedLap done; /* the last whole one */
    LoggedLap lap;
    bool whole; /* every tick of this lap has been seen, and once only */
    int ticks;  /* into it */
    float rolled_rad;

    /* As of the last tick. */
    float time_s;
    float lap_share;
    int laps_done;
} LapLog;

LapLog lap_log_create(Arena *arena);

/* Call it after every tick. Gives true if that has finished a whole lap, which is then `done`. One
 * that was rewound, or rewound into, is not whole. */
bool lap_log_add(LapLog *log, const RaceFrame *frame, int car);

/* The lap under way is not to count. */
static inline void lap_log_spoil(LapLog *log) {
    log->whole = false;
}
