/* splashes.h: the pass that lays flying water over the light. It is all of one colour, and so needs
 * no sorting. */
#pragma once

#include "render/effects/splashes.h"
#include "render/gpu.h"
#include "render/viewpoint.h"

typedef struct {
    GLuint program;
    Splash seen[WORLD_MOST_SPLASHES]; /* working room */
} SplashesPass;

bool splashes_pass_create(SplashesPass *pass, GpuPool *pool, const char *defines, Error *error);

void splashes_pass_draw(SplashesPass *pass, Gpu *gpu, const SplashList *splashes,
                        const Viewpoint *viewpoint, GLuint noise, Target light);
