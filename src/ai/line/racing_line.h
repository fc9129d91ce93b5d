/* racing_line.h: the way round a track, and how fast a car can take it. */
#pragma once

#include "core/bytes.h"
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
    float least_mps;     /* on the run up to a gap, the slowest that will clear it; else 0 */
    bool airborne;       /* at speed_mps */
} LineNode;

typedef struct {
    LineNode *nodes; /* node i lies beside the road's distance i * spacing_m */
    int count;
    float spacing_m;
    float start_m; /* of a lap, or of a stage from pole position */
    float finish_m;
    bool closed;
} RacingLine;

/* With its nodes all zero. How many it has depends on the road alone. */
RacingLine racing_line_create(Arena *arena, const Track *track);

/* These two wrap or clamp the index. */
static inline int racing_line_index(const RacingLine *line, int index) {
    if (index >= 0 && index < line->count) {
        return index;
    }
    return line->closed ? int_wrap(index, line->count) : int_clamp(index, 0, line->count - 1);
}

static inline LineNode *racing_line_node(const RacingLine *line, int index) {
    return &line->nodes[racing_line_index(line, index)];
}

/* The line beside a distance along the road. */
LineNode racing_line_at(const RacingLine *line, float distance_m);

/* How long a flying lap, or a stage from rest, takes at the line's own speeds. */
float racing_line_time_s(const RacingLine *line);

/* Only the nodes. They are read into a line that was created for the same track. */
void racing_line_write(const RacingLine *line, ByteWriter *writer);
void racing_line_read(RacingLine *line, ByteReader *reader);
