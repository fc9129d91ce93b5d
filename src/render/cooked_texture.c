#include "render/cooked_texture.h"

#include "core/jobs.h"

/* The mips of one cooked texture, as plain texels. */
typedef struct {
    const CookedTexture *cooked;
    Arena arena;
    Image *mips;
} Expansion;

static bool driver_has_formats(void) {
    return GLAD_GL_EXT_texture_compression_s3tc && GLAD_GL_EXT_texture_sRGB;
}

static GLenum gl_format(const CookedTexture *cooked, bool expand) {
    bool srgb = cooked->kind == TEXTURE_COLOUR;
    if (expand && cooked->format == BLOCKS_BC5) {
        return GL_RG8;
    }
    if (expand) {
        return srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8;
    }
    if (cooked->format == BLOCKS_BC1) {
        return srgb ? GL_COMPRESSED_SRGB_S3TC_DXT1_EXT : GL_COMPRESSED_RGB_S3TC_DXT1_EXT;
    }
    if (cooked->format == BLOCKS_BC3) {
        return srgb ? GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT : GL_COMPRESSED_RGBA_S3TC_DXT5_EXT;
    }
    return GL_COMPRESSED_RG_RGTC2;
}

static bool expand_mips(void *expansions, int layer, Error *error) {
    (void)error;
    Expansion *expansion = (Expansion *)expansions + layer;
    const CookedTexture *cooked = expansion->cooked;
    const uint8_t *blocks = cooked->blocks;
    int levels = mip_count(cooked->width, cooked->height);
    expansion->mips = ARENA_ARRAY(&expansion->arena, Image, levels);
    for (int level = 0; level < levels; level++) {
        int width = mip_size(cooked->width, level);
        int height = mip_size(cooked->height, level);
        expansion->mips[level] =
            blocks_expand(&expansion->arena, cooked->format, blocks, width, height);
        blocks += blocks_size(cooked->format, width, height);
    }
    return true;
}

/* Workers expand the blocks while the driver clears the room for them. */
static UploadedTexture upload_expanded(GpuPool *pool, const TextureDesc *storage,
                                       const CookedTexture *textures) {
    Arena scratch = {0};
    int count = int_max(storage->layers, 1);
    Expansion *expansions = ARENA_ARRAY(&scratch, Expansion, count);
    for (int i = 0; i < count; i++) {
        expansions[i].cooked = &textures[i];
    }
    Jobs *jobs = jobs_start(&scratch, count, expand_mips, expansions);
    UploadedTexture uploaded = {.texture = texture_create(pool, storage)};
    Error never;
    jobs_finish(jobs, &never);

    for (int i = 0; i < count; i++) {
        for (int level = 0; level < mip_count(storage->width, storage->height); level++) {
            const Image *mip = &expansions[i].mips[level];
            texture_fill_level(uploaded.texture, storage->layers > 0 ? i : NO_LAYER, level, mip);
            uploaded.bytes +=
                image_texel_count(mip) * (storage->format == GL_RG8 ? 2 : IMAGE_CHANNELS);
        }
        arena_free(&expansions[i].arena);
    }
    arena_free(&scratch);
    return uploaded;
}

static UploadedTexture upload_blocks(GpuPool *pool, const TextureDesc *storage,
                                     const CookedTexture *textures) {
    UploadedTexture uploaded = {.texture = texture_create(pool, storage)};
    for (int i = 0; i < int_max(storage->layers, 1); i++) {
        const uint8_t *blocks = textures[i].blocks;
        for (int level = 0; level < mip_count(storage->width, storage->height); level++) {
            int width = mip_size(storage->width, level);
            int height = mip_size(storage->height, level);
            size_t size = blocks_size(textures[i].format, width, height);
            if (storage->layers > 0) {
                glCompressedTextureSubImage3D(uploaded.texture, level, 0, 0, i, width, height, 1,
                                              storage->format, (GLsizei)size, blocks);
            } else {
                glCompressedTextureSubImage2D(uploaded.texture, level, 0, 0, width, height,
                                              storage->format, (GLsizei)size, blocks);
            }
            uploaded.bytes += size;
            blocks += size;
        }
    }
    return uploaded;
}

UploadedTexture cooked_texture_create(GpuPool *pool, const CookedTextureDesc *desc) {
    static const GLint FINISH_CHANNELS[] = {GL_GREEN, GL_ALPHA, GL_RED, GL_ONE};
    static const GLint NORMAL_CHANNELS[] = {GL_RED, GL_GREEN, GL_ONE, GL_ONE};
    const CookedTexture *first = desc->textures;
    bool expand = desc->texturing.expand || !driver_has_formats();
    TextureDesc storage = {
        .format = gl_format(first, expand),
        .width = first->width,
        .height = first->height,
        .layers = desc->layers,
        .mips = true,
        .wrap = GL_REPEAT,
        .anisotropy = desc->texturing.anisotropy,
        .label = desc->label,
    };
    UploadedTexture uploaded =
        expand ? upload_expanded(pool, &storage, first) : upload_blocks(pool, &storage, first);
    if (first->kind == TEXTURE_FINISH || first->kind == TEXTURE_NORMAL) {
        glTextureParameteriv(uploaded.texture, GL_TEXTURE_SWIZZLE_RGBA,
                             first->kind == TEXTURE_FINISH ? FINISH_CHANNELS : NORMAL_CHANNELS);
    }
    return uploaded;
}
