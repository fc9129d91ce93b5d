/* prediction.h: a client's guess at the race as it will stand when its inputs reach the server.
 *
 * Its own cars obey their drivers at once, and the others go on doing what they last did. Each
 * snapshot takes it back to the server's truth, from which it runs forward again. */
#pragma once

#include "net/snapshot.h"
#include "session/online/corrections.h"
#include "session/session.h"

/* It cannot get further than this ahead of the last snapshot. */
#define PREDICTION_MOST_TICKS 150
#define PREDICTION_INPUTS_KEPT 256

typedef struct {
    Session *session; /* which is unofficial */
    int cars[MAX_CARS];
    bool begun;
    int official_tick;
    SimState states[SNAPSHOTS_KEPT]; /* as predicted for each snapshot's tick */
    CarInput held[MAX_CARS];
    CarInput own[MAX_PLAYERS][PREDICTION_INPUTS_KEPT];
    SimEvents news; /* of laps and wrecks, from the snapshots; it joins the next tick's events */
    Corrections corrections;
} Prediction;

/* `cars` is as snapshot_apply takes it. */
Prediction *prediction_create(Arena *arena, Session *session, const int *cars);

/* Takes up a snapshot, and runs from there to `tick`, which is the present one unless the client
 * has just begun or has fallen behind. */
void prediction_correct(Prediction *prediction, const Snapshot *snapshot, int tick);

/* As session_tick, once it has begun. */
void prediction_tick(Prediction *prediction, const DeviceInput *devices);

/* What a local player did in one of the last ticks. */
CarInput prediction_own_input(const Prediction *prediction, int player, int tick);

/* As it should be drawn, with corrections fading out. */
void prediction_describe(const Prediction *prediction, RaceFrame *out);
