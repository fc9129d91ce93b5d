/* joined_race.h: a client's end of one race: snapshots in, inputs out, and the clock between. */
#pragma once

#include "session/online/lead.h"
#include "session/online/prediction.h"
#include "session/online/result.h"
#include "session/online/ticket.h"

typedef struct {
    int serial;
    Prediction *prediction;
    Lead lead;
    double clock_ticks; /* its own, since it was made */

    SnapshotRing snapshots;
    bool has_snapshot;
    int snapshot_tick; /* the newest */

    int leaps;         /* over ticks that it had fallen behind by; the first is to its start */
    int leapt_to_tick; /* there are no inputs from before it */
    int sent_tick;     /* inputs before this one have been sent once */
    double sent_clock_ticks;

    bool has_result;
    RaceResult result;
} JoinedRace;

/* For an unofficial session that was made from the ticket's plan. */
JoinedRace *joined_race_create(Arena *arena, const Ticket *ticket, Session *session);

/* A snapshot or the result. False if it cannot be read. */
bool joined_race_take(JoinedRace *race, const Message *message);

/* Moves the clock on, and takes up the newest snapshot. */
void joined_race_advance(JoinedRace *race, double step_s);

/* How far the prediction is behind where it should be. It is 0 until the first snapshot, and while
 * none has come for over a second. */
double joined_race_owed_s(const JoinedRace *race);

/* Whether the race stands still for one of those reasons. */
bool joined_race_is_waiting(const JoinedRace *race);

/* False unless some are due to be sent. */
bool joined_race_write_inputs(JoinedRace *race, Inputs *out);

/* The result or, for a client that leaves early, the newest snapshot. Null if there is neither. */
const RaceResult *joined_race_standing(JoinedRace *race);
