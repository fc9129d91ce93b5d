/* clumps.h: the pass that draws flying sand and mud into the G-buffer, where each grain is lit and
 * has a velocity of its own. */
#pragma once

#include "render/effects/clumps.h"
#include "render/effects/puffs.h"
#include "render/view_targets.h"
#include "render/viewpoint.h"

typedef struct {
    GLuint program;
    Clump seen[WORLD_MOST_CLUMPS]; /* working room */
} ClumpsPass;

typedef struct {
    const ClumpList *clumps;
    const PuffList *puffs; /* whose subjects clumps must not hide either; may be null */
    const Viewpoint *viewpoint;
    GLuint noise;
} ClumpsInputs;

bool clumps_pass_create(ClumpsPass *pass, GpuPool *pool, bool plain, Error *error);

void clumps_pass_draw(ClumpsPass *pass, Gpu *gpu, const ClumpsInputs *inputs,
                      const GBuffer *gbuffer);
