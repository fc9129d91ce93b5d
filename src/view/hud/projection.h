/* projection.h: the times in which cars that are still running can be expected to finish. */
#pragma once

#include "view/hud/hud_race.h"

typedef struct {
    float totals_s[MAX_CARS]; /* true for a car that has finished, and 0 for a wreck */
} Projection;

/* Each car is taken to keep the pace that it has had against its racing line, and its place. */
Projection projection_of(const HudRace *race, const RaceFrame *frame);
