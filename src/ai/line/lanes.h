/* lanes.h: the quickest line along a corridor, or along a band at one side of it.
 *
 * Two cars on the side lanes have at least a metre between them wherever the corridor has room. */
#pragma once

#include "ai/line/car_limits.h"
#include "ai/line/corridor.h"

/* Raise it whenever the same inputs would give another lane. */
#define LANES_VERSION 9

typedef struct {
    Corridor corridor;
    const Surfaces *surfaces;
    CarLimits limits;
} LaneDesc;

RacingLine lane_bake(Arena *arena, const LaneDesc *desc, Lane lane);

/* Continues a hash with all that a lane depends on. */
uint64_t lane_hash(const LaneDesc *desc, Lane lane, uint64_t hash);
