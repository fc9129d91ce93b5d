/* tonemap.h: the pass that exposes and grades linear light, and bends it into sRGB with luma in
 * alpha. */
#pragma once

#include "content/track/grade.h"
#include "render/gpu.h"

typedef struct {
    bool sharpen;
    bool bloom;
} TonemapDesc;

typedef struct {
    GLuint program;
} TonemapPass;

bool tonemap_pass_create(TonemapPass *pass, GpuPool *pool, TonemapDesc desc, Error *error);

/* The view's Adaptation must be bound. Without bloom, `glow` is 0. */
void tonemap_pass_draw(const TonemapPass *pass, Gpu *gpu, GLuint light, GLuint glow,
                       const Grade *grade, Target out);
