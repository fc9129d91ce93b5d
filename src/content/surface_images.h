/* surface_images.h: the files of a surface's pairs of images. */
#pragma once

#include "content/image.h"
#include "content/surface.h"

typedef enum {
    SURFACE_FINE,
    SURFACE_BROAD,
    SURFACE_SCALES
} SurfaceScale;

typedef struct {
    ImageSource colour; /* sRGB */

    /* Red and green: the normal's x (right) and y (up the image). Blue: height. */
    ImageSource relief;

    /* A message for each of the two whose file is missing. With any, colour is the placeholder. */
    const char *missing[2];
} SurfaceImages;

/* Gives no images for a scale that the surface lacks. */
bool surface_load_images(Arena *arena, const Surfaces *surfaces, int surface, SurfaceScale scale,
                         SurfaceImages *out, Error *error);
