/* ground_layers.h: the images of the surfaces that a track uses, as layers of two textures. */
#pragma once

#include "content/track.h"
#include "render/gpu.h"

typedef struct {
    GLuint colours;               /* the square root of the linear colour, and height in alpha */
    GLuint reliefs;               /* the normal's x and y */
    int of_surface[MAX_SURFACES]; /* each surface's layer, or -1 */
    Vec3 mean_colour;             /* of the level land, linear */
} GroundLayers;

bool ground_layers_create(GpuPool *pool, const Track *track, int anisotropy, GroundLayers *out,
                          Error *error);
