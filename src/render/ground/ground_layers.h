/* ground_layers.h: the images of the surfaces that a track uses, as slices of two textures. */
#pragma once

#include "content/track.h"
#include "render/cooked_texture.h"

#define MOST_GROUND_SLICES (2 * MAX_SURFACES)

typedef struct {
    GLuint colours;               /* the square root of the linear colour, and height in alpha */
    GLuint reliefs;               /* the normal's x and y */
    int of_surface[MAX_SURFACES]; /* each surface's slice, or -1 */
    int broad_of_surface[MAX_SURFACES]; /* that of its broad images, which come after all those */
    Vec3 means[MOST_GROUND_SLICES];     /* as `colours` holds them */
    Vec3 mean_colour;                   /* of the level land, linear */
} GroundLayers;

bool ground_layers_create(GpuPool *pool, const Track *track, Texturing texturing, GroundLayers *out,
                          Error *error);
