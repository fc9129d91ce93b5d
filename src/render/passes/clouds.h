/* clouds.h: the pass that blends heap clouds over the sky, in one call. */
#pragma once

#include "render/sky/clouds.h"

typedef struct {
    GLuint program;
} CloudsPass;

bool clouds_pass_create(CloudsPass *pass, GpuPool *pool, bool plain, Error *error);
void clouds_pass_draw(const CloudsPass *pass, Gpu *gpu, const Clouds *clouds, GLuint noise,
                      Target out);
