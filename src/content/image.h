/* image.h: pictures in memory, read from PNG, JPEG, TGA or HDR. The top row is first. */
#pragma once

#include "core/arena.h"
#include "core/error.h"
#include "core/input_limits.h"
#include "core/maths.h"

#include <stdint.h>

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

/* An image's file, which has not been decoded. It is held in memory, or else left on disk. */
typedef struct {
    const char *name;  /* for messages */
    const void *bytes; /* null unless it is held */
    size_t size;       /* 0 for an image that is not there */
    int width;
    uint64_t hash;    /* of those bytes */
    const char *path; /* of a file that has them, from `offset` on */
    size_t offset;
} PackedImage;

/* An image in one form or the other, or in neither if it is not there. */
typedef struct {
    Image image;
    PackedImage packed;
} ImageSource;

typedef enum {
    IMAGE_WRAP_REPEAT,
    IMAGE_WRAP_CLAMP,
    IMAGE_WRAP_MIRROR
} ImageWrap;

/* How an image is read between its texels, and beyond its edges. */
typedef struct {
    ImageWrap wraps[2]; /* across, and down */
    bool pixelated;
} ImageSampling;

/* Transparent black. */
Image image_create(Arena *arena, int width, int height);
Image image_copy(Arena *arena, const Image *image);

/* Whether any texel is less than opaque. */
bool image_has_alpha(const Image *image);

/* Magenta checks, to show in place of an image whose file is missing. */
Image image_placeholder(Arena *arena);

bool image_load(Arena *arena, const char *path, Image *out, Error *error);

/* For a file that is already in memory; `name` is for messages. */
bool image_decode(Arena *arena, const char *name, const void *bytes, size_t size, Image *out,
                  Error *error);
bool image_decode_grey(Arena *arena, const char *name, const void *bytes, size_t size,
                       GreyImage *out, Error *error);

/* Keeps a copy of such a file to decode later, having checked only its header and its end. */
bool image_keep_packed(Arena *arena, const char *name, const void *bytes, size_t size,
                       PackedImage *out, Error *error);

/* The same, from a file on disk. */
bool image_load_packed(Arena *arena, const char *path, PackedImage *out, Error *error);

/* Keeps no copy, as the same bytes lie in the file at `path`, which must outlive it. */
bool image_leave_packed(const char *name, const void *bytes, size_t size, const char *path,
                        size_t offset, PackedImage *out, Error *error);

/* Decodes one of either kind. It fails if the file that it was left in has changed. */
bool image_unpack(Arena *arena, const PackedImage *packed, Image *out, Error *error);

bool image_save_png(const Image *image, const char *path, Error *error);

static inline size_t image_texel_count(const Image *image) {
    return (size_t)image->width * (size_t)image->height;
}

static inline uint8_t *image_texel(const Image *image, int x, int y) {
    return &image->pixels[((size_t)y * (size_t)image->width + (size_t)x) * IMAGE_CHANNELS];
}

/* The place is from 0 to 1, across and down. */
static inline uint8_t *image_texel_at(const Image *image, float u, float v) {
    return image_texel(image, int_min((int)(saturate(u) * (float)image->width), image->width - 1),
                       int_min((int)(saturate(v) * (float)image->height), image->height - 1));
}

/* A texel's byte for a number from 0 to 1. */
static inline uint8_t unit_to_byte(float value) {
    return (uint8_t)(saturate(value) * UINT8_MAX + 0.5f);
}
