/* obstacles.h: where the track's fixed solids and walls lie across the road, at the height of a
 * car. */
#pragma once

#include "ai/line/racing_line.h"
#include "sim/prop_hulls.h"

/* Offsets at which the middle of a car cannot be. */
typedef struct Block {
    float right_m;
    float left_m;
    const Prop *prop;
    bool ramp; /* all that it shows to oncoming cars is gentle enough to drive up */
    const struct Block *next;
} Block;

typedef struct {
    const Block *first;
} Blocks;

/* A list for each of the line's nodes. `roads` holds the road beside each. */
Blocks *obstacles_find(Arena *arena, const RacingLine *line, const RoadSample *roads,
                       const Track *track, const ModelHulls *hulls, const Vehicle *vehicle);
