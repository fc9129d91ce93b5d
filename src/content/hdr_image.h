/* hdr_image.h: pictures of light, read from Radiance's .hdr files. The first row is the top one.
 *
 * stb reads these too, but takes a file that is cut short for a whole one. */
#pragma once

#include "content/image.h"
#include "core/file.h"

/* Three mantissas and the exponent that they share. */
typedef struct {
    uint8_t bytes[IMAGE_CHANNELS];
} HdrTexel;

typedef struct {
    HdrTexel *texels;
    int width;
    int height;
} HdrImage;

/* A texel's value is its mantissa times two to the power of its exponent less this. */
#define HDR_EXPONENT_BIAS 136

bool hdr_image_load(Arena *arena, const char *path, HdrImage *out, Error *error);

/* For a file that is already in memory; `name` is for messages. With no arena, it gives only the
 * size. */
bool hdr_image_decode(Arena *arena, const char *name, Bytes file, HdrImage *out, Error *error);

static inline Vec3 hdr_texel_light(HdrTexel texel) {
    float scale = ldexpf(1, texel.bytes[IMAGE_ALPHA] - HDR_EXPONENT_BIAS);
    return v3_scale(v3(texel.bytes[IMAGE_RED], texel.bytes[IMAGE_GREEN], texel.bytes[IMAGE_BLUE]),
                    scale);
}
