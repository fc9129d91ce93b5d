/* mist.h: the pass that lays a track's low mist over the lit picture. How much it hides is worked
 * out for each pixel. How much of it the sun reaches, which draws the shafts, is found in a small
 * picture. */
#pragma once

#include "content/track/sky.h"
#include "render/view_targets.h"

typedef struct {
    int shrink; /* each pixel of the small picture stands for this many to a side */
    int steps;  /* along a line of sight; with 0 there is no small picture, and no shafts */
} MistPlan;

/* One view's. Each holds the sunlit share of the mist, and the distance of what is behind it. */
typedef struct {
    Picture grainy;
    Picture smooth;
} MistTargets;

typedef struct {
    MistPlan plan;
    GLuint march_program;
    GLuint blur_program;
    GLuint merge_program;
} MistPass;

typedef struct {
    const SkyDef *sky;
    Vec3 to_light;
    const GBuffer *gbuffer;
    const MistTargets *targets;
} MistInputs;

MistTargets mist_targets_create(GpuPool *pool, PixelSize view_size, MistPlan plan);

bool mist_pass_create(MistPass *pass, GpuPool *pool, MistPlan plan, Error *error);

/* The sky, the cascades and the land's shade must be bound. */
void mist_pass_draw(const MistPass *pass, Gpu *gpu, const MistInputs *inputs, Target light);
