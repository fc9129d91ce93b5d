/* road_check.h: refuses a road that a car cannot drive, naming the point and the cure.
 *
 * Each limit is the car's own, and gives it the benefit of the doubt. */
#pragma once

#include "ai/line/lanes.h"

/* Too narrow for the car, too tight for its turning circle, or banked so that it slides off. */
bool road_check_shape(const Track *track, const Vehicle *vehicle, Error *error);

/* Too steep to climb even with a run-up, or to come down slowly enough for what follows. */
bool road_check_slopes(const Track *track, const Vehicle *vehicle, const RacingLine *best,
                       Error *error);
