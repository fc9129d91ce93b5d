/* shadows.h: the pass that draws instances into cascaded shadow maps, which all views take turns
 * to use. The terrain's own shadow comes from land_shade.h.
 *
 * A cascade keeps its size as the camera turns and moves by whole texels, so edges do not crawl. */
#pragma once

#include "render/casters.h"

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
    Target targets[MOST_CASCADES];
    GLuint maps;   /* the output: a depth texture with a layer for each cascade */
    GLuint depths; /* the same, to be read and not compared */
} ShadowsPass;

/* `casters` and the pool must last as long as the pass, which makes its maps when it first draws.
 */
void shadows_pass_create(ShadowsPass *pass, GpuPool *pool, const CascadePlan *plan,
                         const Casters *casters);

/* Leaves the block of shaders/common/shadow.glsl bound. */
void shadows_pass_draw(ShadowsPass *pass, Gpu *gpu, RenderWorld *world, const Viewpoint *viewpoint,
                       Vec3 to_light);

/* A second name for an array of shadow maps, by which its depths are read and not compared. */
GLuint shadow_depths_create(GpuPool *pool, GLuint maps, int layers);

/* For shaders/common/shadow.glsl. */
void shadows_pass_bind(const ShadowsPass *pass);
