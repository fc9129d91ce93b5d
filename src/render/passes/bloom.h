/* bloom.h: the pass that spreads a view's light as a lens scatters it, with none gained or lost.
 * Its pictures have the same height for any view, so the glow keeps its share of the screen. */
#pragma once

#include "render/view_targets.h"

#define BLOOM_LEVELS 6

typedef struct {
    GLuint gather_program;
    GLuint halve_program;
    GLuint sum_program;
} BloomPass;

typedef struct {
    Picture levels[BLOOM_LEVELS]; /* each is half the size of the last */
    Picture glow;
} BloomTargets;

bool bloom_pass_create(BloomPass *pass, GpuPool *pool, Error *error);
BloomTargets bloom_targets_create(GpuPool *pool, PixelSize view_size);

/* Into the targets' `glow`. */
void bloom_pass_draw(const BloomPass *pass, Gpu *gpu, GLuint light, const BloomTargets *targets);
