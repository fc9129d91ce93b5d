/* lighting.h: the pass that lights the G-buffer by sun and sky, and lays haze over it. */
#pragma once

#include "render/view_targets.h"

typedef struct {
    GLuint program;
} LightingPass;

bool lighting_pass_create(LightingPass *pass, GpuPool *pool, const RendererDesc *renderer,
                          Error *error);

/* It leaves the sky's pixels alone. */
void lighting_pass_draw(const LightingPass *pass, Gpu *gpu, const GBuffer *gbuffer, GLuint noise,
                        Target out);
