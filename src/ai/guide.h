/* guide.h: what drivers know of a track, for one car and direction. */
#pragma once

#include "ai/line/racing_line.h"
#include "ai/recovery/off_road.h"

typedef struct {
    RacingLine lanes[LANE_COUNT]; /* they have the same nodes and spacing */
    OffRoadGrid off_road;
} TrackGuide;
