/* heights.h: the top of whatever is under each pixel of a map: the land, or a fixed solid prop. */
#pragma once

#include "view/map/plan.h"

typedef struct {
    float top_m;
    float land_m;
    float shadow_m; /* the height that shadows from the page's top left reach */
} MapHeight;

typedef struct {
    MapHeight *pixels; /* of the plan's area, row after row */
    int width;
    int height;
} MapHeights;

MapHeights heights_survey(Arena *arena, const MapSheet *sheet);

/* Beyond the area it gives the nearest pixel. */
static inline MapHeight *heights_at(const MapHeights *heights, int x, int y) {
    return &heights->pixels[int_clamp(y, 0, heights->height - 1) * heights->width +
                            int_clamp(x, 0, heights->width - 1)];
}
