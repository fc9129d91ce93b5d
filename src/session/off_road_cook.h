/* off_road_cook.h: a track's grid of drivable ground, from the user's cache or baked afresh. */
#pragma once

#include "ai/recovery/off_road.h"

OffRoadGrid off_road_cook(Arena *arena, const Track *track, const ModelHulls *hulls);
