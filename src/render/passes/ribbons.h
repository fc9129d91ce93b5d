/* ribbons.h: the pass that blends ribbons over a finished picture, in one call. */
#pragma once

#include "render/ribbons.h"
#include "render/view_targets.h"

typedef struct {
    GLuint program;
    GLuint vertex_array;
} RibbonsPass;

typedef struct {
    const Ribbons *ribbons;
    const GBuffer *gbuffer;
    GLuint light;       /* its alpha says what dust lets through */
    Vec2 jitter_pixels; /* which those two have, and the picture has not */
} RibbonsInputs;

bool ribbons_pass_create(RibbonsPass *pass, GpuPool *pool, Error *error);

void ribbons_pass_draw(const RibbonsPass *pass, Gpu *gpu, const RibbonsInputs *inputs,
                       Target picture);
