/* blocks.h: images in the GPU's compressed formats, which hold squares of 4x4 texels. */
#pragma once

#include "content/image.h"

typedef enum {
    BLOCKS_BC1, /* red, green and blue, in half a byte a texel */
    BLOCKS_BC3, /* those and an alpha of its own, in a byte */
    BLOCKS_BC5  /* red and green, each on its own, in a byte */
} BlockFormat;

size_t blocks_size(BlockFormat format, int width, int height);

/* With `guard_green`, a texel that is not green comes out with green no more than one level further
 * above both red and blue, for the shader would take the excess for paint. */
void blocks_compress(BlockFormat format, const Image *image, bool guard_green, uint8_t *blocks);

/* As a GPU would read them. */
Image blocks_expand(Arena *arena, BlockFormat format, const uint8_t *blocks, int width, int height);
