#include "render/skins.h"

#include "core/hash.h"

#include <string.h>

/* Leaves room in the world's pool for everything else. */
#define MOST_IMAGES (GPU_POOL_SIZE - 64)

typedef struct {
    uint64_t hash;
    GLuint texture;
} KnownImage;

typedef struct {
    GpuPool *pool;
    int anisotropy;
    KnownImage images[MOST_IMAGES];
    int image_count;
} Builder;

static bool upload_image(Builder *builder, const Image *image, GLenum format, GLuint *out,
                         Error *error) {
    GLint most_size;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &most_size);
    if (int_max(image->width, image->height) > most_size) {
        return fail(error, "an image is too large for this GPU; keep to %d pixels a side",
                    most_size);
    }
    TextureDesc desc = {
        .format = format,
        .width = image->width,
        .height = image->height,
        .mips = true,
        .wrap = GL_REPEAT,
        .anisotropy = builder->anisotropy,
        .pixels = image->pixels,
        .label = "model image",
    };
    *out = texture_create(builder->pool, &desc);
    return true;
}

static uint64_t hash_of(Image image, const PackedImage *packed, GLenum format) {
    uint64_t hash = hash_bytes(HASH_START, &format, sizeof format);
    if (packed->bytes) {
        return hash_bytes(hash, packed->bytes, packed->size);
    }
    hash = hash_bytes(hash, &image.width, sizeof image.width);
    return hash_bytes(hash, image.pixels, (size_t)image.width * (size_t)image.height * 4);
}

/* Of `packed` if it is there, and else of `image`. Models with the same image share one texture. */
static bool texture_of(Builder *builder, Image image, const PackedImage *packed, GLenum format,
                       GLuint *out, Error *error) {
    uint64_t hash = hash_of(image, packed, format);
    for (int i = 0; i < builder->image_count; i++) {
        if (builder->images[i].hash == hash) {
            *out = builder->images[i].texture;
            return true;
        }
    }
    if (builder->image_count == MOST_IMAGES) {
        return fail(error, "a race's models may have %d different images at most", MOST_IMAGES);
    }
    Arena scratch = {0};
    bool made = (!packed->bytes || image_decode(&scratch, packed->name, packed->bytes, packed->size,
                                                &image, error)) &&
                upload_image(builder, &image, format, out, error);
    arena_free(&scratch);
    if (made) {
        builder->images[builder->image_count++] = (KnownImage){hash, *out};
    }
    return made;
}

static bool make_skin(Builder *builder, const ModelMaterial *material, Skin *out, Error *error) {
    static uint8_t white[] = {255, 255, 255, 255};
    static uint8_t level[] = {128, 128, 255, 255};
    const Image images[SKIN_IMAGES] = {material->base_colour_image, material->normal_image,
                                       material->metal_rough_image};

    Skin skin = {.two_sided = material->two_sided};
    for (int i = 0; i < SKIN_IMAGES; i++) {
        const PackedImage *packed = &material->packed_images[i];
        Image blank = {i == MATERIAL_IMAGE_NORMAL ? level : white, 1, 1};
        GLenum format = i == MATERIAL_IMAGE_BASE_COLOUR ? GL_SRGB8_ALPHA8 : GL_RGBA8;
        skin.textured |= images[i].pixels || packed->bytes;
        if (!texture_of(builder, images[i].pixels ? images[i] : blank, packed, format,
                        &skin.textures[i], error)) {
            return false;
        }
    }
    *out = skin;
    return true;
}

static int add_skin(Skins *skins, const Skin *skin) {
    for (int i = 0; i < skins->count; i++) {
        const Skin *known = &skins->list[i];
        if (known->two_sided == skin->two_sided && known->boned == skin->boned &&
            memcmp(known->textures, skin->textures, sizeof skin->textures) == 0) {
            return i;
        }
    }
    skins->list[skins->count] = *skin;
    return skins->count++;
}

bool skins_create(Arena *arena, GpuPool *pool, const SkinUse *uses, int use_count, int anisotropy,
                  Skins *out, Error *error) {
    Builder builder = {.pool = pool, .anisotropy = anisotropy};
    Skins skins = {.list = ARENA_ARRAY(arena, Skin, use_count),
                   .of_use = ARENA_ARRAY(arena, int, use_count)};
    for (int i = 0; i < use_count; i++) {
        int earlier = 0;
        while (uses[earlier].material != uses[i].material) {
            earlier++;
        }
        Skin skin = {0};
        if (earlier < i) {
            skin = skins.list[skins.of_use[earlier]];
        } else if (!make_skin(&builder, uses[i].material, &skin, error)) {
            return fail_within(error, "%s: material \"%s\": ", uses[i].model->path,
                               uses[i].material->name);
        }
        skin.boned = uses[i].boned;
        skins.of_use[i] = add_skin(&skins, &skin);
    }
    *out = skins;
    return true;
}
