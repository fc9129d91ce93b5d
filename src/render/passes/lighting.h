/* lighting.h: the pass that lights the G-buffer by sun and sky, and lays haze over it. */
#pragma once

#include "render/view_targets.h"

/* What a view needs of the pass. It has a program for each mix of these that can arise. */
typedef enum {
    LIGHTING_SUNLIT = 1 << 0, /* or moonlit */
    LIGHTING_LAMPLIT = 1 << 1,
    LIGHTING_NIGHT = 1 << 2, /* or dusk; every program has it but that for the sun alone */
    LIGHTING_MIXES = 1 << 3
} LightingNeed;

typedef struct {
    GLuint programs[LIGHTING_MIXES];
    unsigned offered; /* the needs that the settings allow */
} LightingPass;

/* In place of the lamps' own pass. They then cast no shadows. */
static inline bool lighting_adds_lamps(const RendererDesc *renderer) {
    return renderer->lamps && renderer->quality == QUALITY_LOW;
}

bool lighting_pass_create(LightingPass *pass, GpuPool *pool, const RendererDesc *renderer,
                          Error *error);

/* It leaves the sky's pixels alone. */
void lighting_pass_draw(const LightingPass *pass, Gpu *gpu, const GBuffer *gbuffer, unsigned needs,
                        Target out);
