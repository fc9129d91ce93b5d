#include "render/cooked_texture.h"

static bool driver_has_formats(void) {
    return GLAD_GL_EXT_texture_compression_s3tc && GLAD_GL_EXT_texture_sRGB;
}

static GLenum gl_format(const CookedTexture *cooked, bool expand) {
    bool srgb = cooked->kind == TEXTURE_COLOUR;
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

/* `layer` is -1 for a texture that is no array. Each gives the bytes that it sent. */
static size_t upload_texels(GLuint texture, int level, int layer, const Image *image) {
    if (layer < 0) {
        glTextureSubImage2D(texture, level, 0, 0, image->width, image->height, GL_RGBA,
                            GL_UNSIGNED_BYTE, image->pixels);
    } else {
        glTextureSubImage3D(texture, level, 0, 0, layer, image->width, image->height, 1, GL_RGBA,
                            GL_UNSIGNED_BYTE, image->pixels);
    }
    return image_texel_count(image) * IMAGE_CHANNELS;
}

static size_t upload_mips(GLuint texture, int layer, const CookedTexture *cooked, bool expand) {
    GLenum format = gl_format(cooked, expand);
    const uint8_t *blocks = cooked->blocks;
    size_t sent = 0;
    for (int level = 0; level < mip_count(cooked->width, cooked->height); level++) {
        int width = mip_size(cooked->width, level);
        int height = mip_size(cooked->height, level);
        size_t size = blocks_size(cooked->format, width, height);
        if (expand) {
            Arena scratch = {0};
            Image image = blocks_expand(&scratch, cooked->format, blocks, width, height);
            sent += upload_texels(texture, level, layer, &image);
            arena_free(&scratch);
        } else if (layer < 0) {
            glCompressedTextureSubImage2D(texture, level, 0, 0, width, height, format,
                                          (GLsizei)size, blocks);
        } else {
            glCompressedTextureSubImage3D(texture, level, 0, 0, layer, width, height, 1, format,
                                          (GLsizei)size, blocks);
        }
        sent += expand ? 0 : size;
        blocks += size;
    }
    return sent;
}

UploadedTexture cooked_texture_create(GpuPool *pool, const CookedTextureDesc *desc) {
    static const GLint FINISH_CHANNELS[] = {GL_GREEN, GL_ALPHA, GL_RED, GL_ONE};
    static const GLint NORMAL_CHANNELS[] = {GL_RED, GL_GREEN, GL_ONE, GL_ONE};
    const CookedTexture *first = desc->textures;
    bool expand = desc->expand || !driver_has_formats();
    TextureDesc storage = {
        .format = gl_format(first, expand),
        .width = first->width,
        .height = first->height,
        .layers = desc->layers,
        .mips = true,
        .wrap = GL_REPEAT,
        .anisotropy = desc->anisotropy,
        .label = desc->label,
    };
    UploadedTexture uploaded = {.texture = texture_create(pool, &storage)};
    if (first->kind == TEXTURE_FINISH || first->kind == TEXTURE_NORMAL) {
        glTextureParameteriv(uploaded.texture, GL_TEXTURE_SWIZZLE_RGBA,
                             first->kind == TEXTURE_FINISH ? FINISH_CHANNELS : NORMAL_CHANNELS);
    }
    for (int i = 0; i < int_max(desc->layers, 1); i++) {
        int layer = desc->layers > 0 ? i : -1;
        uploaded.bytes += upload_mips(uploaded.texture, layer, &desc->textures[i], expand);
    }
    return uploaded;
}
