/* lane_cook.h: a car's lanes round a track, from the cache or baked on worker threads. */
#pragma once

#include "ai/line/racing_line.h"
#include "sim/prop_hulls.h"

typedef struct {
    const Track *track;
    const char *track_path; /* for errors */
    const ModelHulls *hulls;
    const Car *car;
} LaneCookDesc;

/* Fails if the car cannot drive the road. */
bool lane_cook_all(Arena *arena, const LaneCookDesc *desc, RacingLine out[LANE_COUNT],
                   Error *error);
