/* ssao.h: the pass that darkens the G-buffer's occlusion in creases and where things meet, by how
 * much of each pixel's sky the depth buffer hides. It measures at half size. */
#pragma once

#include "render/view_targets.h"

typedef struct {
    GLuint measure_program;
    GLuint apply_program;
} SsaoPass;

bool ssao_pass_create(SsaoPass *pass, GpuPool *pool, int taps, Error *error);

/* The working room for a view of that size. */
Picture ssao_picture_create(GpuPool *pool, PixelSize view_size);

void ssao_pass_draw(const SsaoPass *pass, Gpu *gpu, const GBuffer *gbuffer, Picture room);
