/* samplers.h: texture units that read whatever is bound to them in a way of their own. */
#pragma once

#include "render/gpu.h"

enum {
    /* These have no filter and no mips, for shaders/common/texel.glsl. Four are a pass's own. */
    NEAREST_UNIT = 32,
    NEAREST_SKY_UNIT = NEAREST_UNIT + 4,
    NEAREST_LAND_SHADE_UNIT,

    /* The nearest texel of a mip that is too fine, and repeats: see shaders/scenery_shadow.frag. */
    STIPPLE_UNIT,

    FINEST_NOISE_UNIT /* filtered, and repeats, but has no mips */
};

/* A software renderer filters sRGB texels faster if it may leave them encoded. This is of
 * EXT_texture_sRGB_decode, which each such renderer has. */
#define SRGB_DECODING 0x8A48
#define SRGB_DECODED 0x8A49
#define SRGB_LEFT_ENCODED 0x8A4A

/* They stay so until the pool is freed. */
void samplers_create(GpuPool *pool);
