/* tonemap.h: the pass that exposes and grades linear light, and bends it into sRGB with luma in
 * alpha. */
#pragma once

#include "content/track/grade.h"
#include "render/gpu.h"

typedef struct {
    bool sharpen;
    bool soften; /* takes the corners off the steps in edges, for less than FXAA costs */
    bool plain;
    bool bloom;
    bool motion_blur;
} TonemapDesc;

/* What the pass was made without may be 0. */
typedef struct {
    GLuint light;
    GLuint glow;
    GLuint motion_blur; /* these two are from motion_blur.h */
    GLuint short_streaks;
} TonemapInputs;

typedef struct {
    GLuint program;
} TonemapPass;

bool tonemap_pass_create(TonemapPass *pass, GpuPool *pool, TonemapDesc desc, Error *error);

/* The view's Adaptation must be bound. */
void tonemap_pass_draw(const TonemapPass *pass, Gpu *gpu, TonemapInputs inputs, const Grade *grade,
                       Target out);
