/* puff_choice.h: which puffs one view draws, and how thickly.
 *
 * So that a driver can see, a puff fades as it looms over the eye, and dust is thinned where it
 * would hide the way ahead or a subject. Of puffs that are tiny, or too many to draw, a share is
 * kept and made to stand for the rest. All of it varies smoothly as things move. */
#pragma once

#include "render/effects/depth_sort.h"
#include "render/effects/puffs.h"
#include "render/viewpoint.h"

typedef struct {
    Puff chosen[WORLD_MOST_PUFFS]; /* from far to near */
    int count;
    float clearing; /* as clear_the_way gave it */

    Puff seen[WORLD_MOST_PUFFS]; /* the rest is working room */
    DepthKey keys[WORLD_MOST_PUFFS];
    DepthKey spare[WORLD_MOST_PUFFS];
} PuffChoice;

/* Those chosen cover the view about `most_layers` times at most. */
void puffs_choose(PuffChoice *choice, const PuffList *list, const Viewpoint *viewpoint,
                  float most_layers);
