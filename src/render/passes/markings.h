/* markings.h: the pass that paints a track's markings over the ground's colour in the G-buffer.
 * The ground keeps its relief and its shine. */
#pragma once

#include "render/ground/strip_mesh.h"
#include "render/view_targets.h"

typedef struct {
    GLuint program;
} MarkingsPass;

bool markings_pass_create(MarkingsPass *pass, GpuPool *pool, Error *error);

void markings_pass_draw(const MarkingsPass *pass, Gpu *gpu, StripMesh *markings, GLuint noise,
                        const Viewpoint *viewpoint, const GBuffer *gbuffer);
