/* clumps.h: the sand and mud that is flying in a world, by the handful. Together they make sheets.
 */
#pragma once

#include "render/renderer.h"

#define WORLD_MOST_CLUMPS 4096

/* Laid out as in shaders/clumps.vert. */
typedef struct {
    Vec3 centre;
    float radius_m;
    Vec3 stretch_m; /* from its centre to its tip */
    float fullness; /* 1 with no gap in its middle, and 0 when the last grain has gone */
    Vec3 velocity_mps;
    float pattern; /* any number from 0 to 1 */
    Vec3 colour;
    float wetness; /* 0 for dry grains, and 1 for ropes and gobs that shine */
} Clump;

typedef struct {
    Clump all[WORLD_MOST_CLUMPS];
    int count;
} ClumpList;

/* Shows the list in place of the last. It is not copied, and must last until the next. */
void world_show_clumps(RenderWorld *world, const ClumpList *list);
