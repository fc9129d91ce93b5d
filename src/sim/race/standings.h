/* standings.h: laps, times, positions and overtakes, from each car's progress. */
#pragma once

#include "sim/sim.h"

/* `earned_before_m` is the car's progress at the start of the tick. */
void standings_time_lap(Sim *sim, int index, float earned_before_m, SimEvents *events);

void standings_rank(Sim *sim);

/* Counts a touch between two cars, unless it is the last one still going on. */
void standings_count_contact(Sim *sim, int first, int second);
