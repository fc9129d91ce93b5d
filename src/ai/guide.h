/* guide.h: what drivers know of a track, for one car and direction. */
#pragma once

#include "ai/line/racing_line.h"

typedef struct {
    RacingLine lanes[LANE_COUNT]; /* they have the same nodes and spacing */
} TrackGuide;
