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
    GLuint half_mask_program;
    GLuint mask_program;
    GLuint trace_program;
    GLuint blur_program;
    GLuint apply_program;
} SsrPass;

/* One view's. The depth of each target is a mask, which is 0 where something mirrors. */
typedef struct {
    Picture traced;
    Picture half_blurred;
    GLuint spread;
    Target traced_and_spread;
    Target half_mask;
    Target mask;
    Target light;
} SsrTargets;

typedef struct {
    const GBuffer *gbuffer;
    GLuint light;
    int turn; /* chooses which pixel of each four is traced */
} SsrInputs;

bool ssr_pass_create(SsrPass *pass, GpuPool *pool, SsrQuality quality, Error *error);
SsrTargets ssr_targets_create(GpuPool *pool, PixelSize view_size, GLuint light);

/* These three go in this order. The sky and the land's shade must be bound. */
void ssr_pass_trace(const SsrPass *pass, Gpu *gpu, const SsrInputs *inputs,
                    const SsrTargets *targets);
void ssr_pass_blur(const SsrPass *pass, Gpu *gpu, const SsrTargets *targets);
void ssr_pass_apply(const SsrPass *pass, Gpu *gpu, const SsrInputs *inputs,
                    const SsrTargets *targets);

/* For a program that includes shaders/common/ssr.glsl. */
void ssr_bind(GLuint program, const SsrInputs *inputs);
