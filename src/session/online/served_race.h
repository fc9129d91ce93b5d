/* served_race.h: the one true race, on the server: its seats, their inputs and its snapshots. */
#pragma once

#include "session/online/input_queue.h"
#include "session/online/result.h"
#include "session/online/roster.h"
#include "session/online/server_config.h"

typedef struct {
    const ServerConfig *config;
    const RoundConfig *round;
    const RaceContent *content;
    const Start *content_start; /* start_of_content, from when that was loaded */
    int seed;
} ServedRaceDesc;

typedef struct {
    const ServerConfig *config;
    Session *session;
    Entry entries[MAX_CARS];
    Start start; /* all but its serial, which each member has its own of */
    InputQueue queues[MAX_CARS];
    bool by_hand[MAX_CARS]; /* in the last tick */
    float ends_s;           /* on the race's clock, unless all finish sooner */
    SnapshotRing snapshots;
} ServedRace;

/* Seats as many of the roster's drivers as there is room for, at the back of the grid. Destroy it
 * before the arena is freed. */
ServedRace *served_race_create(Arena *arena, const ServedRaceDesc *desc, const Roster *roster);
void served_race_destroy(ServedRace *race);

int served_race_seat_count(const ServedRace *race, int member);

/* Of the cars that a late joiner could have. */
int served_race_spare_count(const ServedRace *race);

/* Gives each of a member's players a car that the AI has, or none if there are not enough. */
bool served_race_seat(ServedRace *race, const Roster *roster, int member);

/* Gives its cars back to the AI's teams. */
void served_race_unseat(ServedRace *race, int member);

/* They reach only the member's own cars. */
void served_race_take_inputs(ServedRace *race, int member, const Inputs *inputs);

/* The AI drives each car that has finished, or whose player is not heard from. Gives the snapshot
 * if one falls due, or null. */
Snapshot *served_race_tick(ServedRace *race);

bool served_race_is_over(const ServedRace *race);

/* Takes the last snapshot, and adds to the points: one for finishing, and one for each car beaten.
 */
void served_race_conclude(ServedRace *race, Roster *roster, Snapshot *last, RaceResult *out);
