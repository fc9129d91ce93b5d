/* dust_shadow.h: the pass that records how the dust near a view shades itself and the ground.
 *
 * Seen from the light, each texel sums the dust's optical depth, and the mean and the spread of its
 * distance. Sums need no sorting, and say how much of the dust lies before any point. */
#pragma once

#include "render/effects/puffs.h"
#include "render/view_targets.h"
#include "render/viewpoint.h"

typedef struct {
    GLuint program;
    Picture map;
    Puff casters[WORLD_MOST_PUFFS]; /* working room */
} DustShadowPass;

typedef struct {
    const PuffList *puffs; /* not empty */
    float strength;        /* multiplies their thickness */
    GLuint frames;
    const Viewpoint *viewpoint;
    Vec3 to_light;
} DustShadowInputs;

bool dust_shadow_pass_create(DustShadowPass *pass, GpuPool *pool, int size, Error *error);

/* Leaves its map bound for shaders/common/dust_shadow.glsl. Gives whether any puff casts. */
bool dust_shadow_pass_draw(DustShadowPass *pass, Gpu *gpu, const DustShadowInputs *inputs);
