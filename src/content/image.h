/* image.h: pictures in memory, read from PNG, JPEG or TGA. The first row is the top one. */
#pragma once

#include "core/arena.h"
#include "core/error.h"
#include "core/maths.h"

#include <stdint.h>

/* Every GPU that has OpenGL 4.5 takes this. */
#define IMAGE_MOST_PIXELS_A_SIDE 16384

enum {
    IMAGE_RED,
    IMAGE_GREEN,
    IMAGE_BLUE,
    IMAGE_ALPHA,
    IMAGE_CHANNELS
};

typedef struct {
    uint8_t *pixels; /* RGBA; null for an image that is not there */
    int width;
    int height;
} Image;

typedef struct {
    uint16_t *values; /* an 8-bit file is stretched to the same range */
    int width;
    int height;
} GreyImage;

/* An image's file, held in memory. */
typedef struct {
    const char *name;  /* for messages */
    const void *bytes; /* null for an image that is not there */
    size_t size;
    int width;
} PackedImage;

/* An image in one form or the other, or in neither if it is not there. */
typedef struct {
    Image image;
    PackedImage packed;
} ImageSource;

/* Transparent black. */
Image image_create(Arena *arena, int width, int height);
Image image_copy(Arena *arena, const Image *image);

/* Magenta checks, to show in place of an image whose file is missing. */
Image image_placeholder(Arena *arena);

bool image_load(Arena *arena, const char *path, Image *out, Error *error);

/* For a file that is already in memory; `name` is for messages. */
bool image_decode(Arena *arena, const char *name, const void *bytes, size_t size, Image *out,
                  Error *error);
bool image_decode_grey(Arena *arena, const char *name, const void *bytes, size_t size,
                       GreyImage *out, Error *error);

/* Keeps a copy of such a file to decode later, having checked only its header. */
bool image_keep_packed(Arena *arena, const char *name, const void *bytes, size_t size,
                       PackedImage *out, Error *error);

/* The same, from a file on disk. */
bool image_load_packed(Arena *arena, const char *path, PackedImage *out, Error *error);

bool image_save_png(const Image *image, const char *path, Error *error);

static inline size_t image_texel_count(const Image *image) {
    return (size_t)image->width * (size_t)image->height;
}

static inline uint8_t *image_texel(const Image *image, int x, int y) {
    return &image->pixels[((size_t)y * (size_t)image->width + (size_t)x) * IMAGE_CHANNELS];
}

/* A texel's byte for a number from 0 to 1. */
static inline uint8_t unit_to_byte(float value) {
    return (uint8_t)(saturate(value) * UINT8_MAX + 0.5f);
}
