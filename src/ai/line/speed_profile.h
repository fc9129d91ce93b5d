/* speed_profile.h: the speed at each node of a racing line.
 *
 * The car is taken as a point with a circle of grip and an engine. Corners and landings set the
 * limits, and then braking is worked back from each, and acceleration forward. */
#pragma once

#include "ai/line/racing_line.h"

/* `roads` holds the road beside each node. */
void speed_profile_bake(RacingLine *line, const RoadSample *roads, const Surfaces *surfaces,
                        const Vehicle *vehicle);
