/* noise.h: smooth random patterns, the same on every run. */
#pragma once

#include "render/gpu.h"

/* Octaves of gradient noise whose largest features are about 1 across. It averages 0, and seldom
 * passes -1 or 1. It repeats every `period`. */
float noise_at(Vec2 place, int octaves, int period, uint32_t seed);

/* A repeating texture with a different pattern in each channel, each averaging a half. Red and
 * green are rough, with 8 features to a side; blue is rough, with 32; alpha is smooth, with 8. */
GLuint noise_texture_create(GpuPool *pool);
