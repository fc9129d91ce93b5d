/* soak.h: the pass that wets models and scenery after rain. It runs before the ground is drawn,
 * which wets itself. */
#pragma once

#include "render/ground/wetness.h"
#include "render/view_targets.h"

typedef struct {
    GLuint program;
} SoakPass;

bool soak_pass_create(SoakPass *pass, GpuPool *pool, Error *error);

void soak_pass_draw(const SoakPass *pass, Gpu *gpu, const Wetness *wetness, GLuint noise,
                    const GBuffer *gbuffer);
