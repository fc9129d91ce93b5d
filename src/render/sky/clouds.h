/* clouds.h: a sky's heap clouds: a few cooked shapes, and the cards that show them round the eye.
 *
 * A card drifts past its home with the wind, forming as it comes and melting as it goes, so the
 * clouds depend on the time alone. */
#pragma once

#include "render/gpu.h"

typedef struct {
    GLuint shapes;       /* see cloud_shape.h */
    GLuint vertex_array; /* an instance for each card, from far to near */
    int count;
    float melted; /* 0 to 1: how far they have given way to a deck of low cloud */
} Clouds;

/* `cover` is from 0 to 1. With none, nothing is made. */
bool clouds_create(GpuPool *pool, float cover, Clouds *out, Error *error);
