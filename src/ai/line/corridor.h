/* corridor.h: the one unbroken strip of road that all of a car's lanes keep within.
 *
 * It is the road less half a car and a margin. Where a solid stands on the road, the corridor takes
 * one side of it, so that any blend of two lanes misses it too. */
#pragma once

#include "ai/line/racing_line.h"
#include "sim/prop_hulls.h"

typedef struct {
    RacingLine line;         /* of its nodes, only rightmost_m and leftmost_m are set */
    const RoadSample *roads; /* beside each node */
} Corridor;

/* Fails if solids leave the car no way through. */
bool corridor_find(Arena *arena, const Track *track, const ModelHulls *hulls,
                   const Vehicle *vehicle, Corridor *out, Error *error);
