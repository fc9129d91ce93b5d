/* taa.h: temporal anti-aliasing, the pass that averages jittered frames along their motion.
 *
 * Where the light's alpha is below 1, something transparent covers the pixel and has no velocity,
 * so less of the history is kept. */
#pragma once

#include "render/view_targets.h"

typedef struct {
    GLuint program;
} TaaPass;

typedef struct {
    Picture light;
    GLuint motion;
    Target target;
} TaaFrame;

/* One view's. Its two frames take turns. */
typedef struct {
    TaaFrame frames[2];
} TaaHistory;

bool taa_pass_create(TaaPass *pass, GpuPool *pool, Error *error);
/* `spare` is a picture of the light's size and format, which it takes over. */
TaaHistory taa_history_create(GpuPool *pool, Picture spare);

/* The picture that holds nothing of use from the draw at that age until the next. */
Picture taa_history_spare(const TaaHistory *history, int age);

/* How far a frame's picture is to be shifted. `age` is the number of frames in the history. */
Vec2 taa_jitter_pixels(int age);

/* Gives the texture that holds the averaged light. */
GLuint taa_pass_draw(const TaaPass *pass, Gpu *gpu, const GBuffer *gbuffer, GLuint light, int age,
                     const TaaHistory *history);
