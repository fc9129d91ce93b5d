/* primer.h: an empty draw, which starts each view on a software renderer.
 *
 * Mesa binds no sampler for a buffer texture, yet compiles a vertex shader again for each sampler
 * that an earlier draw has left in that place. So models would be compiled in a race, whenever the
 * last frame had ended with another pass. This leaves the same samplers every time. */
#pragma once

#include "render/gpu.h"

typedef struct {
    GLuint program; /* 0 on a graphics card */
} PrimerPass;

bool primer_pass_create(PrimerPass *pass, GpuPool *pool, Error *error);

void primer_pass_draw(const PrimerPass *pass, Gpu *gpu, GLuint any_texture, Target any_target);
