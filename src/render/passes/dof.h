/* dof.h: depth of field, the pass that spreads each point into the circle that a thin lens would.
 *
 * At a distance z, that circle spans an angle of aperture * |1 / focus - 1 / z|. */
#pragma once

#include "render/passes/blur_layer.h"
#include "render/viewpoint.h"

typedef struct {
    BlurLayerPass layer;
    GLuint merge_program;
} DofPass;

/* One view's. */
typedef struct {
    BlurLayerTargets blur; /* its light's alpha is each circle's radius, below 0 before the focus */
    Picture merged;
} DofTargets;

/* A circle is gathered from at most `most_rings` taps between its middle and its rim. */
bool dof_pass_create(DofPass *pass, GpuPool *pool, int most_rings, Error *error);
DofTargets dof_targets_create(GpuPool *pool, PixelSize view_size);

/* Whether the camera has a lens that blurs. */
bool dof_is_seen(const Viewpoint *viewpoint);

/* Gives the texture that holds the blurred light. */
GLuint dof_pass_draw(const DofPass *pass, Gpu *gpu, const GBuffer *gbuffer, GLuint light,
                     const Viewpoint *viewpoint, const DofTargets *targets);
