/* motion_blur.h: the pass that streaks whatever moves across the picture while the shutter is open.
 *
 * It leaves the camera's subject sharp, and wheels to wheel_blur.h, whose shutter it shares. The
 * tonemap finishes the work, which saves a pass over the whole picture. */
#pragma once

#include "render/passes/blur_layer.h"
#include "render/viewpoint.h"

typedef struct {
    BlurLayerPass layer;
} MotionBlurPass;

/* One view's. */
typedef struct {
    BlurLayerTargets blur; /* its layer holds the long streaks, and those that cross edges */
    GLuint short_streaks;  /* the rest, as vectors to be followed at full size */
} MotionBlurTargets;

typedef struct {
    const GBuffer *gbuffer;
    GLuint light;
    const Viewpoint *viewpoint;
    float step_s; /* that the velocities span; with 0, nothing is blurred */
} MotionBlurInputs;

/* A texel takes at most `most_taps` along its own streak, and as many along its neighbours'. */
bool motion_blur_pass_create(MotionBlurPass *pass, GpuPool *pool, int most_taps, Error *error);
MotionBlurTargets motion_blur_targets_create(GpuPool *pool, PixelSize view_size);

void motion_blur_pass_draw(const MotionBlurPass *pass, Gpu *gpu, const MotionBlurInputs *inputs,
                           const MotionBlurTargets *targets);
