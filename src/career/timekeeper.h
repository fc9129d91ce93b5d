/* timekeeper.h: follows the players through a race, and keeps the records and ghosts that they set.
 *
 * Only a lap that a player drove, and did not rewind, counts. Files are written on another thread,
 * so that crossing the line costs no frame. */
#pragma once

#include "career/career.h"
#include "career/ghost_file.h"
#include "core/jobs.h"
#include "session/ghost/lap_log.h"
#include "session/ghost/pro_ghost.h"
#include "session/session.h"

typedef struct {
    LapKey key;
    LapLog log;
    int finished_lap; /* from 1, if the log has one that has not been judged yet */

    LapRecord record; /* its lap_s is 0 if there is none; its key may not match */
    int set_on_lap;   /* from 1, if this player set it in this race */
    SavedGhost own;
    ProGhosts pro;
} TimedPlayer;

typedef struct {
    Arena arena;
    Career *career;
    const Session *session;
    GhostChoice choice;
    bool unofficial; /* set it after opening, and no lap counts */
    TimedPlayer players[MAX_PLAYERS];

    Arena writing_arena;
    Jobs *writing; /* or null */
} Timekeeper;

/* For a session that has not begun. It is fit for use even on failure, when it lacks a ghost. Only
 * a time trial shows one. */
bool timekeeper_open(Timekeeper *keeper, Career *career, const Session *session, GhostChoice choice,
                     Error *error);

/* Waits for the last file to be written. A zeroed one may be closed, and the session may be gone.
 */
bool timekeeper_close(Timekeeper *keeper, Error *error);

/* Call it after every tick, with that tick's frame. */
void timekeeper_tick(Timekeeper *keeper, const RaceFrame *frame);

/* Call it once a frame, after the ticks. It fails once for each lap that could not be saved. */
bool timekeeper_judge(Timekeeper *keeper, Error *error);

/* After the race's files have been reloaded, when it may have another session. No later lap counts.
 */
void timekeeper_reload(Timekeeper *keeper, const Session *session);

/* What the player races against on that lap, from 0. It may be empty, and is null if none is
 * wanted. */
const Ghost *timekeeper_ghost(const Timekeeper *keeper, int player, int lap);
