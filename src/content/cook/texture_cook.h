/* texture_cook.h: images made ready for the GPU: every mip, block-compressed, through the cache. */
#pragma once

#include "content/cook/blocks.h"
#include "core/maths.h"

typedef enum {
    TEXTURE_COLOUR, /* sRGB. It has alpha only if it has a cutoff */
    TEXTURE_NORMAL, /* x and y */

    /* From glTF's roughness and metalness, and an extra image with occlusion in red. Roughness
     * shows errors most, so it has alpha to itself; occlusion is green, and metalness red. */
    TEXTURE_FINISH,

    /* From a surface's colour, with its relief as the extra: the square root of the linear colour,
     * and height in alpha. The root is as kind to darks as sRGB, and quicker to filter in software.
     */
    TEXTURE_GROUND_COLOUR,
    TEXTURE_GROUND_RELIEF /* the normal's x and y, from a surface's relief */
} TextureKind;

/* An image that is not there is taken as white, or as level. */
typedef struct {
    TextureKind kind;
    ImageSource image;
    ImageSource extra;
    float alpha_cutoff; /* above 0, every mip has the same share of texels that reach it */
    int size;           /* of a square to stretch it to; 0 keeps its own */
    float flattening;   /* of a normal's slopes: 1 levels them, and below 0 steepens them */
    bool blocky; /* each texel of a small image gets a block, as a block holds only four colours */
} TextureRecipe;

typedef struct {
    TextureKind kind;
    BlockFormat format;
    int width;
    int height;
    const uint8_t *blocks; /* of each mip in turn, down to 1x1 */
    Vec3 mean;             /* of red, green and blue as they are stored, from 0 to 1 */
} CookedTexture;

/* Recipes with the same hash give the same texture. */
uint64_t texture_recipe_hash(const TextureRecipe *recipe);

/* `out` has room for `count`. */
bool texture_cook_all(Arena *arena, const TextureRecipe *recipes, int count, CookedTexture *out,
                      Error *error);

static inline int mip_count(int width, int height) {
    return 1 + ilogbf((float)int_max(width, height));
}

static inline int mip_size(int size, int level) {
    return int_max(size >> level, 1);
}
