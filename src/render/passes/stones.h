/* stones.h: the pass that draws flying stones into the G-buffer, to be lit with all the rest. */
#pragma once

#include "render/effects/stones.h"
#include "render/view_targets.h"
#include "render/viewpoint.h"

typedef struct {
    GLuint program;
    GLuint vertex_array;
    Stone seen[WORLD_MOST_STONES]; /* working room */
} StonesPass;

bool stones_pass_create(StonesPass *pass, GpuPool *pool, Error *error);

void stones_pass_draw(StonesPass *pass, Gpu *gpu, const StoneList *stones,
                      const Viewpoint *viewpoint, const GBuffer *gbuffer);
