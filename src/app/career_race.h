/* career_race.h: what a race in the window takes from the career, and gives to it: records, ghosts
 * and a cup's points. Trouble with a save is announced, and stops no race. */
#pragma once

#include "app/game.h"
#include "career/timekeeper.h"
#include "screens/race_screen.h"

typedef struct {
    Timekeeper keeper; /* the caller gives it each tick, and tells it of reloads */
    int points[MAX_CARS];
    char title[2 * FIELD_TEXT_SIZE];
} CareerRace;

/* Once the run is shown, and again after each restart. `race` starts zeroed. */
void career_race_begin(CareerRace *race, Game *game, const Run *run, RaceScreen *screen);

/* Once a frame, after the ticks. */
void career_race_update(CareerRace *race, Game *game, const Run *run, const RaceScreen *screen);

/* Until the next update. A replay would show the ghost of the last lap on every lap. */
void career_race_hide_ghosts(RaceView *view);

/* Even if it never began. */
void career_race_end(CareerRace *race, Game *game);
