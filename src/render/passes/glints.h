/* glints.h: the pass that draws each lamp's long reflection on the water.
 *
 * A lamp glints far beyond the range that it lights, and so the clusters are of no use here. Each
 * gets a strip of the water instead, from the eye towards it, as wide as the waves can mirror it.
 */
#pragma once

#include "render/lamps/lamp_buffers.h"
#include "render/view_targets.h"
#include "render/world.h"

#define MOST_GLINTS 1024

/* Laid out as in shaders/glints.vert. */
typedef struct {
    PackedLamp lamp;
    Vec2 ends_m;   /* of its strip, from under the eye */
    Vec2 widths_m; /* to each side, there */
    float level_m; /* of the water, over the eye */
    float stray;   /* the share of its light that a spot shows outside its cone */
    float unused[2];
} Glint;

typedef struct {
    GLuint program;
    float faintest;
    int count;
    Glint listed[MOST_GLINTS];
} GlintsPass;

/* A lamp whose glint would be below `faintest` times white is left out. */
bool glints_pass_create(GlintsPass *pass, GpuPool *pool, float faintest, Error *error);

/* The G-buffer must have the water in it. */
void glints_pass_draw(GlintsPass *pass, Gpu *gpu, const RenderWorld *world,
                      const Viewpoint *viewpoint, const GBuffer *gbuffer, Target light);
