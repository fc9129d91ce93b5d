/* ripples.h: a repeating patch of wind-ruffled water. */
#pragma once

#include "render/gpu.h"

/* Red and green are the slopes along and across the wind, which blows along U, and blue is the
 * height. Each has a mean of a half and a standard deviation of an eighth. */
GLuint ripples_texture_create(GpuPool *pool);
