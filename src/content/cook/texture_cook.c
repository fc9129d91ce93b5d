#include "content/cook/texture_cook.h"

#include "content/cook/resample.h"
#include "core/cook.h"
#include "core/hash.h"
#include "core/sanity.h"

#include <string.h>

/* Covers blocks.c and resample.c too. */
#define TEXTURE_VERSION 1

#define BLOCK_SIDE 4
#define MOST_BLOCKY_SIDE 256

static const uint8_t WHITE[IMAGE_CHANNELS] = {255, 255, 255, 255};
static const uint8_t LEVEL[IMAGE_CHANNELS] = {128, 128, 255, 255};

typedef struct {
    const TextureRecipe *recipes;
    CookedTexture *textures;
} Batch;

static bool is_cutout(const TextureRecipe *recipe) {
    return recipe->kind == TEXTURE_COLOUR && recipe->alpha_cutoff > 0;
}

static bool is_normal(const TextureRecipe *recipe) {
    return recipe->kind == TEXTURE_NORMAL || recipe->kind == TEXTURE_GROUND_RELIEF;
}

static BlockFormat format_of(const TextureRecipe *recipe) {
    if (is_normal(recipe)) {
        return BLOCKS_BC5;
    }
    return recipe->kind == TEXTURE_COLOUR && !is_cutout(recipe) ? BLOCKS_BC1 : BLOCKS_BC3;
}

static TexelMeaning meaning_of(const TextureRecipe *recipe) {
    if (is_normal(recipe)) {
        return TEXELS_NORMAL;
    }
    if (recipe->kind == TEXTURE_COLOUR) {
        return is_cutout(recipe) ? TEXELS_SRGB_CUTOUT : TEXELS_SRGB;
    }
    return recipe->kind == TEXTURE_FINISH ? TEXELS_PLAIN : TEXELS_ROOT;
}

static uint64_t hash_source(uint64_t hash, const ImageSource *source) {
    const Image *image = &source->image;
    const int size[] = {image->width, image->height};
    hash = hash_bulk(hash, size, sizeof size);
    hash = hash_bulk(hash, image->pixels, image_texel_count(image) * IMAGE_CHANNELS);
    return hash_bulk(hash, &source->packed.hash, sizeof source->packed.hash);
}

uint64_t texture_recipe_hash(const TextureRecipe *recipe) {
    const float numbers[] = {(float)recipe->kind, recipe->alpha_cutoff, (float)recipe->size};
    uint64_t hash = hash_bulk(HASH_START, numbers, sizeof numbers);
    if (recipe->flattening != 0 || recipe->blocky) {
        const float rarer[] = {recipe->flattening, recipe->blocky};
        hash = hash_bulk(hash, rarer, sizeof rarer);
    }
    return hash_source(hash_source(hash, &recipe->image), &recipe->extra);
}

/* Gives pixels that may be changed. */
static bool open_source(Arena *arena, const ImageSource *source, const uint8_t *blank, Image *out,
                        Error *error) {
    if (source->packed.size > 0) {
        return image_unpack(arena, &source->packed, out, error);
    }
    const Image *image = &source->image;
    *out = image->pixels ? image_copy(arena, image)
                         : (Image){arena_copy(arena, blank, IMAGE_CHANNELS), 1, 1};
    return true;
}

static Image fit(Arena *arena, Image image, TexelMeaning meaning, int width, int height) {
    bool fits = image.width == width && image.height == height;
    return fits ? image : resample(arena, &image, meaning, width, height);
}

static void srgb_to_root(Image *image) {
    uint8_t roots[UINT8_MAX + 1];
    for (int i = 0; i <= UINT8_MAX; i++) {
        roots[i] = unit_to_byte(sqrtf(linear_of_srgb((float)i / UINT8_MAX)));
    }
    for (size_t i = 0; i < image_texel_count(image) * IMAGE_CHANNELS; i++) {
        image->pixels[i] = roots[image->pixels[i]];
    }
}

/* The shader rebuilds z from x and y, which is right only for a normal with a length of one. */
static void complete_normal(uint8_t *texel, bool has_z, float flattening) {
    Vec3 bytes = v3(texel[IMAGE_RED], texel[IMAGE_GREEN], texel[IMAGE_BLUE]);
    Vec3 normal = glms_vec3_subs(v3_scale(bytes, 2.0f / UINT8_MAX), 1);
    if (!has_z) {
        normal.z = sqrtf(saturate(1 - square(normal.x) - square(normal.y)));
    }
    normal = v3_unit(v3(normal.x * (1 - flattening), normal.y * (1 - flattening), normal.z));
    for (int channel = 0; channel < IMAGE_ALPHA; channel++) {
        texel[channel] = unit_to_byte(normal.raw[channel] / 2 + 0.5f);
    }
}

/* Puts a texel's channels where its kind of texture keeps them. */
static void arrange(const TextureRecipe *recipe, uint8_t *texel, const uint8_t *extra) {
    switch (recipe->kind) {
    case TEXTURE_COLOUR:
        texel[IMAGE_ALPHA] = is_cutout(recipe) ? texel[IMAGE_ALPHA] : UINT8_MAX;
        break;
    case TEXTURE_FINISH: {
        const uint8_t finish[] = {texel[IMAGE_BLUE], extra[IMAGE_RED], 0, texel[IMAGE_GREEN]};
        memcpy(texel, finish, sizeof finish);
        break;
    }
    case TEXTURE_GROUND_COLOUR:
        texel[IMAGE_ALPHA] = extra[IMAGE_BLUE];
        break;
    case TEXTURE_NORMAL:
        complete_normal(texel, texel[IMAGE_BLUE] > UINT8_MAX / 2, recipe->flattening);
        break;
    case TEXTURE_GROUND_RELIEF:
        complete_normal(texel, false, 0);
        break;
    }
}

static Image give_each_texel_a_block(Arena *arena, const Image *image) {
    Image large = image_create(arena, BLOCK_SIDE * image->width, BLOCK_SIDE * image->height);
    for (int y = 0; y < large.height; y++) {
        for (int x = 0; x < large.width; x++) {
            memcpy(image_texel(&large, x, y), image_texel(image, x / BLOCK_SIDE, y / BLOCK_SIDE),
                   IMAGE_CHANNELS);
        }
    }
    return large;
}

static bool make_first_mip(Arena *arena, const TextureRecipe *recipe, Image *out, Error *error) {
    Image image;
    if (!open_source(arena, &recipe->image, is_normal(recipe) ? LEVEL : WHITE, &image, error)) {
        return false;
    }
    Image extra = image;
    bool same_file =
        recipe->extra.packed.size > 0 && recipe->extra.packed.hash == recipe->image.packed.hash;
    bool open_extra =
        recipe->kind == TEXTURE_GROUND_COLOUR || (recipe->kind == TEXTURE_FINISH && !same_file);
    if (open_extra && !open_source(arena, &recipe->extra, WHITE, &extra, error)) {
        return false;
    }
    if (recipe->kind == TEXTURE_GROUND_COLOUR) {
        srgb_to_root(&image);
    }

    int width = int_max(image.width, extra.width);
    int height = int_max(image.height, extra.height);
    image = fit(arena, image, meaning_of(recipe), width, height);
    extra = fit(arena, extra, TEXELS_PLAIN, width, height);
    for (size_t i = 0; i < image_texel_count(&image); i++) {
        arrange(recipe, &image.pixels[i * IMAGE_CHANNELS], &extra.pixels[i * IMAGE_CHANNELS]);
    }
    if (recipe->blocky && int_max(width, height) <= MOST_BLOCKY_SIDE) {
        image = give_each_texel_a_block(arena, &image);
    }
    *out = recipe->size ? fit(arena, image, meaning_of(recipe), recipe->size, recipe->size) : image;
    return true;
}

static size_t chain_size(BlockFormat format, int width, int height) {
    size_t size = 0;
    for (int level = 0; level < mip_count(width, height); level++) {
        size += blocks_size(format, mip_size(width, level), mip_size(height, level));
    }
    return size;
}

static bool make_texture(const void *context, int item, ByteWriter *blob, Error *error) {
    const TextureRecipe *recipe = &((const Batch *)context)->recipes[item];
    Image mip;
    if (!make_first_mip(blob->arena, recipe, &mip, error)) {
        return false;
    }
    BlockFormat format = format_of(recipe);
    int width = mip.width;
    int height = mip.height;
    float coverage = is_cutout(recipe) ? alpha_coverage(&mip, recipe->alpha_cutoff) : 1;

    bytes_write_int(blob, width);
    bytes_write_int(blob, height);
    uint8_t *blocks = bytes_reserve(blob, chain_size(format, width, height));
    for (int level = 0; level < mip_count(width, height); level++) {
        mip = fit(blob->arena, mip, meaning_of(recipe), mip_size(width, level),
                  mip_size(height, level));
        Image shown = mip;
        if (is_cutout(recipe) && level > 0) {
            shown = image_copy(blob->arena, &mip);
            alpha_set_coverage(&shown, recipe->alpha_cutoff, coverage);
        }
        blocks_compress(format, &shown, recipe->kind == TEXTURE_COLOUR, blocks);
        blocks += blocks_size(format, mip.width, mip.height);
    }
    for (int channel = 0; channel < IMAGE_ALPHA; channel++) {
        bytes_write_float(blob, (float)mip.pixels[channel] / UINT8_MAX);
    }
    return true;
}

static bool read_texture(void *context, int item, Arena *arena, ByteReader *blob) {
    Batch *batch = context;
    const TextureRecipe *recipe = &batch->recipes[item];
    CookedTexture texture = {.kind = recipe->kind, .format = format_of(recipe)};
    texture.width = bytes_read_int(blob);
    texture.height = bytes_read_int(blob);
    if (int_min(texture.width, texture.height) < 1 ||
        int_max(texture.width, texture.height) > IMAGE_MOST_PIXELS_A_SIDE) {
        return false;
    }
    size_t size = chain_size(texture.format, texture.width, texture.height);
    const void *blocks = bytes_read(blob, 1, size);
    if (!blocks) {
        return false;
    }
    texture.blocks = arena_copy(arena, blocks, size);
    for (int channel = 0; channel < IMAGE_ALPHA; channel++) {
        texture.mean.raw[channel] = bytes_read_float(blob);
    }
    batch->textures[item] = texture;
    return IS_SANE(texture.mean);
}

static uint64_t hash_texture(const void *context, int item, uint64_t hash) {
    uint64_t inputs = texture_recipe_hash(&((const Batch *)context)->recipes[item]);
    return hash_bulk(hash, &inputs, sizeof inputs);
}

bool texture_cook_all(Arena *arena, const TextureRecipe *recipes, int count, CookedTexture *out,
                      Error *error) {
    static const Cooker COOKER = {"textures", TEXTURE_VERSION, hash_texture, make_texture,
                                  read_texture};
    return cook_all(arena, &COOKER, &(Batch){recipes, out}, count, error);
}
