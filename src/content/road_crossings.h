/* road_crossings.h: where a road meets another stretch of itself on the level. */
#pragma once

#include "content/road.h"

/* A stretch that is not this far under another meets it on the level: any less, and a bridge's
 * girders would leave no room for a car. */
#define ROAD_LEAST_HEADROOM_M 4.5f

#define ROAD_NO_CROSSING (-1)

/* The nearest sample of another stretch that is at this one's level, and whose edge comes within
 * `margin_m` of its own; or ROAD_NO_CROSSING. */
int road_crossing_at(const Road *road, int index, float margin_m);

/* Puts both stretches of each level crossing on one plane, and eases them back to their own heights
 * and banks. The samples' grades are then stale. Gives whether there was any. */
bool road_level_crossings(Road *road);
