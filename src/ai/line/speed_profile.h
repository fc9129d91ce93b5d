/* speed_profile.h: the speeds at each node of a racing line.
 *
 * Corners and landings set the limits. Braking is worked back from each, and acceleration forward.
 * A car in the air can do neither, nor turn. */
#pragma once

#include "ai/line/car_limits.h"
#include "ai/line/racing_line.h"

/* No speed is planned below this, so that none divides by zero. */
#define PROFILE_CRAWL_MPS 4.0f

/* Sets the line's curvatures, speeds and flights from its positions. `goings` has each node's
 * surface and bank, and gains the slope and crest along this line. */
void speed_profile_bake(RacingLine *line, const CarLimits *limits, Going *goings);

/* Whether a node's speed is set by a jump or by an end of a stage, and not by grip or power. */
bool speed_profile_is_held(const RacingLine *line, int index);
