/* times.h: the top right corner: the clock, and how this lap compares with the best. */
#pragma once

#include "view/hud/panel.h"

#define TIMES_SECTORS 4

/* A lap against the faster of the car's record and its best in this race. A time is above zero
 * where this lap is the slower, and NAN where there is nothing to say yet. */
typedef struct {
    float so_far_s; /* at the last split that was passed */
    float sectors_s[TIMES_SECTORS];
    float lap_share; /* that has been driven */
} LapComparison;

/* For a moment after the line, it is of the lap that has just ended. */
LapComparison times_compare(const HudRace *race, int car);

/* Gives the room that it took. */
Rect times_draw(const Hud *hud);
