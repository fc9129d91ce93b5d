/* ssr.h: screen-space reflections, the pass that mirrors the lit picture in what is smooth.
 *
 * It traces mirror rays at half size, blurs them by roughness, and puts the result in place of the
 * environment's reflection. shaders/common/ssr.glsl says what its pictures hold. */
#pragma once

#include "render/view_targets.h"

typedef struct {
    int steps; /* along a ray, at most */
    int blur_taps;
    const char *environment_defines; /* as the lighting has them */
} SsrQuality;

typedef struct {
    GLuint trace_program;
    GLuint blur_program;
    GLuint apply_program;
} SsrPass;

/* One view's. */
typedef struct {
    Picture traced; /* sharp after ssr_pass_trace, and blurred after ssr_pass_apply */
    Picture spare;
    GLuint spread;
    Target traced_and_spread;
} SsrTargets;

typedef struct {
    const GBuffer *gbuffer;
    Picture light;
    int turn; /* chooses which pixel of each four is traced */
} SsrInputs;

bool ssr_pass_create(SsrPass *pass, GpuPool *pool, SsrQuality quality, Error *error);
SsrTargets ssr_targets_create(GpuPool *pool, PixelSize view_size);

/* The sky and the land's shade must be bound. */
void ssr_pass_trace(const SsrPass *pass, Gpu *gpu, const SsrInputs *inputs,
                    const SsrTargets *targets);

/* It changes the inputs' light. */
void ssr_pass_apply(const SsrPass *pass, Gpu *gpu, const SsrInputs *inputs,
                    const SsrTargets *targets);
