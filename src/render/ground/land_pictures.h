/* land_pictures.h: what is worked out from a terrain only for drawing it, through the cache. Each
 * picture has a texel for each vertex of the finest level. */
#pragma once

#include "content/track.h"

/* Of the finest level, for each step of the tint's alpha. */
#define PLAINNESS_STEP_CELLS 2

typedef struct {
    Image form; /* the normal's x and z, and two broad patterns */

    /* Half of what multiplies the square root of the colour. Alpha is plainness: the distance to
     * the road or to a crag. It changes by less than the distance between any two texels. */
    Image tint;
} LandPictures;

bool land_pictures_cook(Arena *arena, const Track *track, LandPictures *out, Error *error);
