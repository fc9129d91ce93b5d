/* lamps.h: the pass that adds the light of lamps to the G-buffer's surfaces. */
#pragma once

#include "render/view_targets.h"

typedef struct {
    GLuint program;
    GLuint counts;
} LampsPass;

/* Unless it `adds`, it can only draw the counts. */
bool lamps_pass_create(LampsPass *pass, GpuPool *pool, bool adds, int most_shadows, Error *error);

/* The view's lamps must be bound: see lamps/lamp_buffers.h. */
void lamps_pass_draw(const LampsPass *pass, Gpu *gpu, const GBuffer *gbuffer, Target light);

/* A heat map, in sRGB, of how many lamps each pixel has to add. */
void lamps_pass_draw_counts(const LampsPass *pass, Gpu *gpu, const GBuffer *gbuffer, Target out);
