/* fxaa.h: the pass that smooths jagged edges in a picture that has its luma in alpha. */
#pragma once

#include "render/view_targets.h"

typedef struct {
    GLuint program;
} FxaaPass;

bool fxaa_pass_create(FxaaPass *pass, GpuPool *pool, Error *error);
void fxaa_pass_draw(const FxaaPass *pass, Gpu *gpu, Picture toned, Target out);
