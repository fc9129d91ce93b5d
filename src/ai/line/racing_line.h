/* racing_line.h: the way round a track, and how fast a car can take it. */
#pragma once

#include "sim/vehicle/vehicle.h"

typedef enum {
    LANE_RIGHT,
    LANE_BEST,
    LANE_LEFT,
    LANE_COUNT
} Lane;

typedef struct {
    Vec3 position;
    float offset_m;    /* from the middle of the road */
    float rightmost_m; /* the offsets between which the middle of a car is free to go */
    float leftmost_m;
    float curvature_ipm; /* positive turns left */
    float limit_mps;     /* the fastest from which all that lies ahead can still be taken */
    float speed_mps;     /* what the car can reach within that */
} LineNode;

typedef struct {
    LineNode *nodes; /* node i lies beside the road's distance i * spacing_m */
    int count;
    float spacing_m;
    bool closed;
} RacingLine;

RacingLine racing_line_bake(Arena *arena, const Track *track, const Vehicle *vehicle, Lane lane);

/* Wraps or clamps the index. */
static inline LineNode *racing_line_node(const RacingLine *line, int index) {
    return &line->nodes[line->closed ? int_wrap(index, line->count)
                                     : int_clamp(index, 0, line->count - 1)];
}

/* The line beside a distance along the road. */
LineNode racing_line_at(const RacingLine *line, float distance_m);

/* How long the whole line takes at its own speeds. */
float racing_line_time_s(const RacingLine *line);
