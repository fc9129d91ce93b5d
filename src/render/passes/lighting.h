/* lighting.h: the pass that lights the G-buffer by sun and sky, and lays haze over it. */
#pragma once

#include "render/view_targets.h"

typedef struct {
    GLuint program;
    GLuint lamplit_program; /* or 0 */
} LightingPass;

/* In place of the lamps' own pass. They then cast no shadows. */
static inline bool lighting_adds_lamps(const RendererDesc *renderer) {
    return renderer->lamps && renderer->quality == QUALITY_LOW;
}

bool lighting_pass_create(LightingPass *pass, GpuPool *pool, const RendererDesc *renderer,
                          Error *error);

/* It leaves the sky's pixels alone. */
void lighting_pass_draw(const LightingPass *pass, Gpu *gpu, const GBuffer *gbuffer, GLuint noise,
                        bool sees_lamps, Target out);
