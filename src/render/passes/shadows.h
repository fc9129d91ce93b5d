/* shadows.h: the pass that draws instances into cascaded shadow maps, which all views take turns
 * to use. The terrain's own shadow comes from land_shade.h.
 *
 * A cascade keeps its size as the camera turns and moves by whole texels, so edges do not crawl. */
#pragma once

#include "render/casters.h"
#include "render/passes/shadow_maps.h"

#define MOST_CASCADES 4

typedef struct {
    int size;                    /* of each map, in texels */
    int count;                   /* 0 for no shadows */
    float ends_m[MOST_CASCADES]; /* how far ahead of the eye each reaches */
    int search_taps;             /* for what casts a shadow, whose distance softens it */
    int filter_taps;             /* a PLAIN shader heeds neither, and takes one tap */
    float coarsening;            /* casters are chosen as if texels were this share wider */
    bool foliage;                /* whether it casts */
} CascadePlan;

typedef struct {
    CascadePlan plan;
    const Casters *casters;
    GpuPool *pool;
    ShadowMaps maps; /* the output, with a layer for each cascade; made when it is first drawn */
} ShadowsPass;

/* The pool and `casters` must last as long as the pass. */
void shadows_pass_create(ShadowsPass *pass, GpuPool *pool, const CascadePlan *plan,
                         const Casters *casters);

/* Leaves the block of shaders/common/shadow.glsl bound. */
void shadows_pass_draw(ShadowsPass *pass, Gpu *gpu, RenderWorld *world, const Viewpoint *viewpoint,
                       Vec3 to_light);

/* For shaders/common/shadow.glsl. */
void shadows_pass_bind(const ShadowsPass *pass);
