/* sky.h: the pass that fills what nothing covers with sky, cirrus, sun, moon and stars. */
#pragma once

#include "render/sky/sky.h"

typedef struct {
    GLuint programs[SKY_KINDS];
} SkyPass;

bool sky_pass_create(SkyPass *pass, GpuPool *pool, bool plain, Error *error);
void sky_pass_draw(const SkyPass *pass, Gpu *gpu, SkyKind kind, GLuint noise, Target out);
