/* wetness.h: how wet a track is and where its water gathers, for shaders/common/wet.glsl. */
#pragma once

#include "content/track.h"
#include "render/gpu.h"

typedef struct {
    bool wet; /* a dry track has nothing else */
    GLuint block;

    /* A texel for each vertex of the finest terrain. Red is above a half where water gathers,
     * green is how much of the ground is paved, and blue is how far it is under a roof. */
    GLuint hollows;
} Wetness;

Wetness wetness_create(GpuPool *pool, const Track *track);
void wetness_bind(const Wetness *wetness);

/* For a shader of the ground. */
const char *wetness_defines(bool wet, RenderQuality quality);
