/* shores.h: how near to an eye water may show. A sheet also lies under all the dry land, where a
 * software renderer would pay for each pixel that it hides. */
#pragma once

#include "content/track.h"
#include "render/viewpoint.h"

typedef struct {
    const Track *track;
    Box *patches; /* level rectangles that hold all the water within the terrain's border */
    int count;
} Shores;

Shores shores_find(Arena *arena, const Track *track);

/* How many rows at the bottom of the view can show no water. */
int shores_dry_rows(const Shores *shores, const Viewpoint *viewpoint);
