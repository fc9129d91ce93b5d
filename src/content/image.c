#include "content/image.h"

#include "content/hdr_image.h"
#include "content/image_kind.h"
#include "core/hash.h"

#include <stb_image.h>
#include <stb_image_write.h>

#include <string.h>

#define PLACEHOLDER_SIZE 64
#define PLACEHOLDER_CHECK_SIZE 8

Image image_create(Arena *arena, int width, int height) {
    return (Image){arena_alloc(arena, (size_t)width * (size_t)height, IMAGE_CHANNELS), width,
                   height};
}

Image image_copy(Arena *arena, const Image *image) {
    size_t size = image_texel_count(image) * IMAGE_CHANNELS;
    return (Image){arena_copy(arena, image->pixels, size), image->width, image->height};
}

bool image_has_alpha(const Image *image) {
    for (size_t i = 0; i < image_texel_count(image); i++) {
        if (image->pixels[i * IMAGE_CHANNELS + IMAGE_ALPHA] < UINT8_MAX) {
            return true;
        }
    }
    return false;
}

Image image_placeholder(Arena *arena) {
    static const uint8_t CHECKS[][IMAGE_CHANNELS] = {{255, 0, 255, 255}, {40, 0, 40, 255}};
    Image image = image_create(arena, PLACEHOLDER_SIZE, PLACEHOLDER_SIZE);
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            int check = (x / PLACEHOLDER_CHECK_SIZE + y / PLACEHOLDER_CHECK_SIZE) % 2;
            memcpy(image_texel(&image, x, y), CHECKS[check], IMAGE_CHANNELS);
        }
    }
    return image;
}

static bool fail_to_decode(const char *name, Error *error) {
    return fail(error, "%s: is not a readable PNG, JPEG or TGA image (%s); export it again", name,
                stbi_failure_reason());
}

/* Gives its width. */
static bool check_file(const char *name, Bytes file, int *width, Error *error) {
    if (image_is_hdr(file)) {
        HdrImage hdr = {0};
        bool sound = hdr_image_decode(NULL, name, file, &hdr, error);
        *width = hdr.width;
        return sound;
    }
    if (image_foreign_kind(file)) {
        return fail(error, "%s: is %s; save it as PNG, JPEG or TGA", name,
                    image_foreign_kind(file));
    }
    if (image_has_bad_code_table(file)) {
        return fail(error, "%s: is not a readable JPEG, as it is damaged; export it again", name);
    }
    int height;
    if (!stbi_info_from_memory(file.data, (int)file.size, width, &height, NULL)) {
        return fail_to_decode(name, error);
    }
    if (*width > IMAGE_MOST_PIXELS_A_SIDE || height > IMAGE_MOST_PIXELS_A_SIDE) {
        return fail(error, "%s: is %dx%d; an image may have up to %d pixels a side", name, *width,
                    height, IMAGE_MOST_PIXELS_A_SIDE);
    }
    return !image_is_cut_short(file) ||
           fail(error, "%s: is not a readable image, as it is cut short; export it again", name);
}

/* Light beyond 1 is white. */
static bool decode_hdr(Arena *arena, const char *name, Bytes file, Image *out, Error *error) {
    HdrImage hdr;
    if (!hdr_image_decode(arena, name, file, &hdr, error)) {
        return false;
    }
    *out = (Image){hdr.texels->bytes, hdr.width, hdr.height};
    for (size_t i = 0; i < image_texel_count(out); i++) {
        Vec3 light = hdr_texel_light(hdr.texels[i]);
        for (int channel = 0; channel < IMAGE_ALPHA; channel++) {
            hdr.texels[i].bytes[channel] = unit_to_byte(srgb_of_linear(light.raw[channel]));
        }
        hdr.texels[i].bytes[IMAGE_ALPHA] = UINT8_MAX;
    }
    return true;
}

static bool decode_grey_hdr(Arena *arena, const char *name, Bytes file, GreyImage *out,
                            Error *error) {
    HdrImage hdr;
    if (!hdr_image_decode(arena, name, file, &hdr, error)) {
        return false;
    }
    int count = hdr.width * hdr.height;
    *out = (GreyImage){ARENA_ARRAY(arena, uint16_t, count), hdr.width, hdr.height};
    for (int i = 0; i < count; i++) {
        out->values[i] = (uint16_t)(saturate(hdr_texel_light(hdr.texels[i]).g) * UINT16_MAX);
    }
    return true;
}

bool image_decode(Arena *arena, const char *name, const void *bytes, size_t size, Image *out,
                  Error *error) {
    Bytes file = {(uint8_t *)bytes, size};
    if (image_is_hdr(file)) {
        return decode_hdr(arena, name, file, out, error);
    }
    if (!check_file(name, file, &(int){0}, error)) {
        return false;
    }
    Image image;
    uint8_t *pixels =
        stbi_load_from_memory(bytes, (int)size, &image.width, &image.height, NULL, IMAGE_CHANNELS);
    if (!pixels) {
        return fail_to_decode(name, error);
    }
    image.pixels =
        arena_copy(arena, pixels, (size_t)image.width * (size_t)image.height * IMAGE_CHANNELS);
    stbi_image_free(pixels);
    *out = image;
    return true;
}

bool image_leave_packed(const char *name, const void *bytes, size_t size, const char *path,
                        size_t offset, PackedImage *out, Error *error) {
    int width;
    if (!check_file(name, (Bytes){(uint8_t *)bytes, size}, &width, error)) {
        return false;
    }
    *out = (PackedImage){name, NULL, size, width, hash_bulk(HASH_START, bytes, size), path, offset};
    return true;
}

bool image_keep_packed(Arena *arena, const char *name, const void *bytes, size_t size,
                       PackedImage *out, Error *error) {
    if (!image_leave_packed(name, bytes, size, NULL, 0, out, error)) {
        return false;
    }
    out->bytes = arena_copy(arena, bytes, size);
    return true;
}

static bool fetch_packed(Arena *arena, const PackedImage *packed, const void **out, Error *error) {
    Bytes part;
    if (!file_read_part(arena, packed->path, packed->offset, packed->size, &part, error)) {
        return false;
    }
    if (part.size != packed->size || hash_bulk(HASH_START, part.data, part.size) != packed->hash) {
        return fail(error, "%s: changed while it was being read; load it again", packed->name);
    }
    *out = part.data;
    return true;
}

bool image_unpack(Arena *arena, const PackedImage *packed, Image *out, Error *error) {
    Arena scratch = {0};
    const void *bytes = packed->bytes;
    bool decoded = (bytes || fetch_packed(&scratch, packed, &bytes, error)) &&
                   image_decode(arena, packed->name, bytes, packed->size, out, error);
    arena_free(&scratch);
    return decoded;
}

bool image_load_packed(Arena *arena, const char *path, PackedImage *out, Error *error) {
    Arena scratch = {0};
    Bytes file;
    bool loaded = file_read(&scratch, path, &file, error) &&
                  image_keep_packed(arena, path, file.data, file.size, out, error);
    arena_free(&scratch);
    return loaded;
}

bool image_decode_grey(Arena *arena, const char *name, const void *bytes, size_t size,
                       GreyImage *out, Error *error) {
    Bytes file = {(uint8_t *)bytes, size};
    if (image_is_hdr(file)) {
        return decode_grey_hdr(arena, name, file, out, error);
    }
    if (!check_file(name, file, &(int){0}, error)) {
        return false;
    }
    GreyImage image;
    uint16_t *values =
        stbi_load_16_from_memory(bytes, (int)size, &image.width, &image.height, NULL, 1);
    if (!values) {
        return fail_to_decode(name, error);
    }
    size_t count = (size_t)image.width * (size_t)image.height;
    image.values = arena_copy(arena, values, count * sizeof *values);
    stbi_image_free(values);
    *out = image;
    return true;
}

bool image_load(Arena *arena, const char *path, Image *out, Error *error) {
    Arena scratch = {0};
    Bytes file;
    bool loaded = file_read(&scratch, path, &file, error) &&
                  image_decode(arena, path, file.data, file.size, out, error);
    arena_free(&scratch);
    return loaded;
}

static void write_bytes(void *file, void *bytes, int size) {
    fwrite(bytes, 1, (size_t)size, file);
}

bool image_save_png(const Image *image, const char *path, Error *error) {
    FILE *file = file_create(path, error);
    if (!file) {
        return false;
    }
    bool encoded = stbi_write_png_to_func(write_bytes, file, image->width, image->height,
                                          IMAGE_CHANNELS, image->pixels, 0);
    return file_finish(file, path, error) &&
           (encoded || fail(error, "%s: there is not enough memory to encode it", path));
}
