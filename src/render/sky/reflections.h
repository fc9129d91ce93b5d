/* reflections.h: the two halves of the split sum (Karis, "Real Shading in Unreal Engine 4"): the
 * sky as surfaces of each roughness mirror it, and how much such surfaces reflect. */
#pragma once

#include "render/gpu.h"

typedef struct {
    GLuint program;
    GLuint blurred_sky; /* a layer for each roughness, laid out as a SkyMap is */
    GLuint response;    /* by the cosine of the view and roughness: the scale and bias of F0 */
} Reflections;

bool reflections_create(GpuPool *pool, Reflections *out, Error *error);

/* Blurs the sky that is bound for shaders/common/daylight.glsl. */
void reflections_update(const Reflections *reflections);
