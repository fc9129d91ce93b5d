/* race_plan.h: what is to be raced, and by whom, as the options or the menus have chosen. */
#pragma once

#include "ai/character.h"
#include "content/car_setup.h"
#include "session/entrant.h"
#include "session/race_content.h"
#include "sim/sim.h"

#define MOST_RIVAL_CARS 4

typedef struct {
    const char *car;  /* a name or a path; null for the same as player 1's */
    const char *name; /* or null */
    bool painted;     /* if not, it is in its team's colour */
    Vec3 paint;
    CarSetup setup;
} PlayerPlan;

/* Who drives what. Zeroed, all have the race's first car. */
typedef struct {
    PlayerPlan players[MAX_PLAYERS];
    const char *rival_cars[MOST_RIVAL_CARS]; /* the AI takes them in turn, up to the first null */
    float rival_handicap;                    /* as character_hold_back takes it */
} LineUp;

/* One car of a race, in full. */
typedef struct {
    Entrant entrant; /* all but its `car` */
    const char *car; /* as a PlayerPlan has it */
    CarSetup setup;
    int team; /* whose driver takes it when the AI does */
    int grid_slot;
} Entry;

/* The texts must outlive the race. */
typedef struct {
    const char *track; /* a name or a path */
    bool reverse;
    bool own_time; /* `time_h` takes the place of the track's */
    float time_h;
    RaceMode mode;
    Difficulty difficulty;
    DamageMode damage;
    int laps;
    int seed;
    int players;
    int ai;
    LineUp line_up;         /* player 1 has a car, even with no players */
    const char *track_text; /* for the editor's test drive: in place of the file's; or null */

    /* Online, one for each car, in place of the line-up; `ai` then counts all from elsewhere. */
    const Entry *entries;
} RacePlan;

/* The time of day at which it starts. */
static inline float race_plan_time_h(const RacePlan *plan, const Track *track) {
    return plan->own_time ? plan->time_h : track->daytime.time_h;
}

/* All that must be loaded for it. */
RaceContentDesc race_plan_content(const RacePlan *plan, Library library);
