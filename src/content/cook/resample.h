/* resample.h: changes an image's size, averaging what its bytes mean and not the bytes. */
#pragma once

#include "content/image.h"

/* What red, green and blue hold. Alpha is always a plain number. */
typedef enum {
    TEXELS_PLAIN,
    TEXELS_SRGB,
    TEXELS_SRGB_CUTOUT, /* the colour of a transparent texel counts for next to nothing */
    TEXELS_ROOT,        /* the square root of linear light */
    TEXELS_NORMAL       /* a direction, which comes out with a length of one */
} TexelMeaning;

/* Any size to any size, for an image that tiles. It shrinks by area and enlarges bilinearly. */
Image resample(Arena *arena, const Image *image, TexelMeaning meaning, int width, int height);

/* The next mip. It is far quicker for plain texels and even sides. */
Image resample_halve(Arena *arena, const Image *image, TexelMeaning meaning);

/* The share of the texels whose alpha reaches `cutoff`, which is from 0 to 1. */
float alpha_coverage(const Image *image, float cutoff);

/* Scales alpha so that the share comes as near to `coverage` as it can, and not to nothing. */
void alpha_set_coverage(Image *image, float cutoff, float coverage);
