/* road_spans.h: the stretches of a road that have no ground under them.
 *
 * Carving chooses which hollows to leave open. Bridges are then found from the carved land alone,
 * so that they need nothing but the heights, which may have come from the cache. */
#pragma once

#include "content/road.h"
#include "core/height_field.h"

/* Samples. On a closed road they may run on past the last one. */
typedef struct {
    int first;
    int last;
} RoadSpan;

typedef struct {
    RoadSpan *list;
    int count;
} RoadSpans;

/* For each sample, whether it should get no embankment over this land. */
bool *road_spans_choose(Arena *arena, const Road *road, const HeightField *land);

/* Where the road hangs over carved land, from firm ground to firm ground. */
RoadSpans road_spans_find(Arena *arena, const Road *road, const HeightField *land);

/* Whether a lower stretch, with its verges, passes within `margin_m` of being under a point. */
bool road_passes_under(const Road *road, Vec3 point, float margin_m);
