/* sky.h: the pass that fills what nothing covers with sky, clouds, sun, moon and stars. */
#pragma once

#include "render/gpu.h"

typedef struct {
    GLuint program;
} SkyPass;

bool sky_pass_create(SkyPass *pass, GpuPool *pool, Error *error);
void sky_pass_draw(const SkyPass *pass, Gpu *gpu, GLuint noise, Target out);
