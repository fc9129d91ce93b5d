/* hud_race.h: all that the HUD and the results know of a race. */
#pragma once

#include "session/ghost/ghost.h"
#include "session/meeting.h"
#include "view/hud/jumps.h"
#include "view/hud/pace_notes.h"
#include "view/hud/readout.h"
#include "view/hud/timing.h"

/* A player's fastest lap here before this one. Zeroed, there is none. */
typedef struct {
    Splits splits;
    bool outdated;  /* the track or the car has changed since */
    int set_on_lap; /* from 1, if that was in this race */
} HudRecord;

/* Zeroed, nothing is shown. */
typedef struct {
    bool active;
    float left_s; /* that can still be undone */
    float most_s;
} HudRewind;

/* It takes the place of any banner. Zeroed, there is none. */
typedef struct {
    Readout headline;
    Readout detail;
    bool warns;
} HudSign;

/* A player's controls, on the device in use. An empty one is not mentioned. */
typedef struct {
    Readout controls[ACTION_COUNT];
    bool taught; /* so they are named only to one who is stuck in a race */
} HudHints;

typedef struct {
    const RaceFrame *frame;
    const Entrant *entrants; /* one for each car of the frame */
    const Road *road;
    const Settings *settings;
    const Ground *ground; /* which hides names */
    const char *track_name;
    const RacingLine *lines[MAX_CARS];
    PaceNotes notes[MAX_CARS];
    Timing *timing;
    Jumps jumps[MAX_CARS];

    /* These are for whoever runs the race to set. */
    bool can_join;             /* says, under the countdown, that a spare pad can join */
    bool brief;                /* leaves the sides of the view to the tuning overlay */
    bool in_cockpit[MAX_CARS]; /* leaves the foot of that car's view to its dashboard */
    HudRecord records[MAX_PLAYERS];
    const Ghost *ghosts[MAX_PLAYERS]; /* or null */
    HudHints hints[MAX_PLAYERS];
    HudRewind rewind;
    HudSign sign;
} HudRace;

/* What the meeting points to must outlive it, and so must the frame, which may change. */
HudRace hud_race_create(Arena *arena, const Meeting *meeting, const RaceFrame *frame);

/* Give it each frame, even one that is not shown. */
void hud_race_follow(HudRace *race, const RaceFrame *frame);

/* Null unless the car is a local player's, and that player has one. */
const HudRecord *hud_race_record(const HudRace *race, int car);

/* A circuit that is raced, and neither a stage nor free roam. */
static inline bool hud_race_has_laps(const HudRace *race) {
    return race->road->closed && race->frame->laps > 0;
}

static inline bool hud_race_has_places(const HudRace *race) {
    return race->frame->mode == MODE_RACE && race->frame->car_count > 1;
}
