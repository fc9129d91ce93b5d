/* tonemap.h: the pass that exposes linear light and bends it into sRGB, with luma in alpha. */
#pragma once

#include "render/gpu.h"

typedef struct {
    GLuint program;
} TonemapPass;

bool tonemap_pass_create(TonemapPass *pass, GpuPool *pool, Error *error);
void tonemap_pass_draw(const TonemapPass *pass, Gpu *gpu, GLuint light, Target out);
