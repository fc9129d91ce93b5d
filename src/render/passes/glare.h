/* glare.h: the pass that shows each lamp itself, as a point of light with a halo, in one call.
 *
 * A lens is soon smaller than a pixel, and would then flicker and vanish. Its glare does not. */
#pragma once

#include "render/lamps/lamp_buffers.h"
#include "render/view_targets.h"

typedef struct {
    float lamp; /* its index among the view's */
    float strength;
} Glare;

typedef struct {
    GLuint program;
    GLuint vertex_array;
    Glare shown[VIEW_MOST_LAMPS];
} GlarePass;

bool glare_pass_create(GlarePass *pass, GpuPool *pool, Error *error);

/* Gives how many lamps show themselves in the view. */
int glare_list(const ViewLamps *lamps, const Viewpoint *viewpoint, Glare out[VIEW_MOST_LAMPS]);

/* The lamps must be bound. */
void glare_pass_draw(GlarePass *pass, Gpu *gpu, const ViewLamps *lamps, const Viewpoint *viewpoint,
                     const GBuffer *gbuffer, Target light);
