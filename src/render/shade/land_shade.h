/* land_shade.h: how the terrain shades whatever is on it, from the sun and from the sky.
 *
 * Over each vertex it keeps the height up to which the land's shadow reaches. One tap then shadows
 * any point at any distance, in every view, and the terrain need not be drawn into shadow maps. */
#pragma once

#include "content/terrain.h"
#include "render/gpu.h"

#define LAND_SHADE_MOST_THROW_M 1000.0f

typedef struct {
    const HeightField *field;
    float span_m;  /* of the heights that its textures can hold */
    Vec3 to_light; /* as it was last given */
    Vec3 swept_to; /* for the sweep that is under way, or was the last */
    int next_part; /* of that sweep */
    GLuint program;
    GLuint ground; /* the green and alpha of `texture`, which do not depend on the light */

    /* Red: the top of the shadow. Green: the ground. Blue: how far the shadow has been thrown, as a
     * share of LAND_SHADE_MOST_THROW_M. Alpha: the share of the sky that is open. */
    GLuint texture;
    GLuint block;
} LandShade;

bool land_shade_create(GpuPool *pool, const Terrain *terrain, LandShade *out, Error *error);

/* Sweeps the shadows again, on the GPU, if the light has moved. While it only creeps, each move
 * sweeps a part of the land, so that no frame bears the whole. */
void land_shade_cast(LandShade *shade, Vec3 to_light);

/* For shaders/common/shadow.glsl. */
void land_shade_bind(const LandShade *shade);
