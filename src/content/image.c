#include "content/image.h"

#include "core/file.h"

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

static bool check_size(const char *name, const void *bytes, size_t size, Error *error) {
    int width;
    int height;
    if (!stbi_info_from_memory(bytes, (int)size, &width, &height, NULL)) {
        return fail_to_decode(name, error);
    }
    if (width > IMAGE_MOST_PIXELS_A_SIDE || height > IMAGE_MOST_PIXELS_A_SIDE) {
        return fail(error, "%s: is %dx%d; an image may have up to %d pixels a side", name, width,
                    height, IMAGE_MOST_PIXELS_A_SIDE);
    }
    return true;
}

bool image_decode(Arena *arena, const char *name, const void *bytes, size_t size, Image *out,
                  Error *error) {
    if (!check_size(name, bytes, size, error)) {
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

bool image_keep_packed(Arena *arena, const char *name, const void *bytes, size_t size,
                       PackedImage *out, Error *error) {
    if (!check_size(name, bytes, size, error)) {
        return false;
    }
    *out = (PackedImage){.name = name, .bytes = arena_copy(arena, bytes, size), .size = size};
    stbi_info_from_memory(bytes, (int)size, &out->width, NULL, NULL);
    return true;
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
    if (!check_size(name, bytes, size, error)) {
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
