/* placing.h: where cars are set down: on the grid, and after a reset. */
#pragma once

#include "content/track.h"

/* Slot 0 is pole position. */
RoadPlace placing_grid_slot(const Track *track, int slot);

/* The last place at or before a distance from which a car can drive on from rest. */
RoadPlace placing_reset_point(const Road *road, float distance_m);

/* On the road's surface, facing along it. */
Pose placing_pose(const Road *road, RoadPlace place);
