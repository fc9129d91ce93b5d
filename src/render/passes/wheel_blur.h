/* wheel_blur.h: the pass that blurs each spinner round its axle, by drawing its cage over the lit
 * picture (docs/wheel-blur.md). */
#pragma once

#include "render/spinner_parts.h"
#include "render/view_targets.h"
#include "render/viewpoint.h"

typedef struct {
    GLuint copy_program;
    GLuint halve_program;
    GLuint gather_program;
    GLuint area_vertices;
    GLuint cage_vertices;
    bool plain;
} WheelBlurPass;

/* A pixel gathers at most `most_taps` samples. If `plain`, a cage's depth is not laid first. */
bool wheel_blur_pass_create(WheelBlurPass *pass, GpuPool *pool, int most_taps, bool plain,
                            Error *error);

/* Reads and changes `light`. */
void wheel_blur_pass_draw(const WheelBlurPass *pass, Gpu *gpu, const Spinners *spinners,
                          const Viewpoint *viewpoint, const GBuffer *gbuffer, Picture light,
                          const BlurTargets *targets);
