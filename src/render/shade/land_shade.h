/* land_shade.h: how the terrain shades whatever is on it, from the sun and from the sky.
 *
 * Over each vertex it keeps the height up to which the land's shadow reaches. One tap then shadows
 * any point at any distance, in every view, and the terrain need not be drawn into shadow maps. */
#pragma once

#include "content/terrain.h"
#include "render/gpu.h"

#define LAND_SHADE_MOST_THROW_M 1000.0f

typedef struct {
    /* Red: the top of the shadow. Green: the ground. Blue: how far the shadow has been thrown, as a
     * share of LAND_SHADE_MOST_THROW_M. Alpha: the share of the sky that is open. */
    GLuint texture;
    GLuint block;
    Vec4 to_map;
    float low_m; /* the height that 0 stands for in red and green */
    float span_m;
} LandShade;

LandShade land_shade_create(GpuPool *pool, const Terrain *terrain, Vec3 to_light);

/* For shaders/common/shadow.glsl. */
void land_shade_bind(const LandShade *shade);
