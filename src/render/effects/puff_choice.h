/* puff_choice.h: which puffs one view draws, and how thickly.
 *
 * A puff fades as it looms over the eye, so that a driver sees through the dust all round. Of
 * those that are tiny, or too many to draw, a share is kept, and made to stand for the rest. All of
 * it varies smoothly as the eye and the puffs move. */
#pragma once

#include "render/effects/depth_sort.h"
#include "render/effects/puffs.h"
#include "render/viewpoint.h"

typedef struct {
    Puff chosen[WORLD_MOST_PUFFS]; /* from far to near */
    int count;

    Puff seen[WORLD_MOST_PUFFS]; /* the rest is working room */
    DepthKey keys[WORLD_MOST_PUFFS];
    DepthKey spare[WORLD_MOST_PUFFS];
} PuffChoice;

/* Those chosen cover the view about `most_layers` times at most. */
void puffs_choose(PuffChoice *choice, const PuffList *list, const Viewpoint *viewpoint,
                  float most_layers);
