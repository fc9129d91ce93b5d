/* line_spot.h: a place between two nodes of a line. One spot serves all of a track's lanes. */
#pragma once

#include "ai/line/racing_line.h"
#include "core/rounding.h"

typedef struct {
    int from;
    int to;
    float share;
} LineSpot;

static inline LineSpot line_spot_at(const RacingLine *line, float distance_m) {
    float place = distance_m / line->spacing_m;
    int index = int_floor(place);
    int from = racing_line_index(line, index);

    /* Away from the ends, this saves wrapping twice. */
    int to = from > 0 && from + 1 < line->count ? from + 1 : racing_line_index(line, index + 1);
    return (LineSpot){from, to, place - (float)index};
}

/* It is inline so that a caller pays only for the fields that it reads. */
__attribute__((always_inline)) static inline LineNode line_spot_node(const RacingLine *line,
                                                                     LineSpot spot) {
    const LineNode *from = &line->nodes[spot.from];
    const LineNode *to = &line->nodes[spot.to];
    return (LineNode){
        .position = v3_lerp(from->position, to->position, spot.share),
        .offset_m = lerp(from->offset_m, to->offset_m, spot.share),
        .rightmost_m = lerp(from->rightmost_m, to->rightmost_m, spot.share),
        .leftmost_m = lerp(from->leftmost_m, to->leftmost_m, spot.share),
        .curvature_ipm = lerp(from->curvature_ipm, to->curvature_ipm, spot.share),
        .limit_mps = lerp(from->limit_mps, to->limit_mps, spot.share),
        .speed_mps = lerp(from->speed_mps, to->speed_mps, spot.share),
        .least_mps = lerp(from->least_mps, to->least_mps, spot.share),
        .airborne = from->airborne,
    };
}
