/* image.h: pictures in memory, read from PNG, JPEG or TGA. The first row is the top one. */
#pragma once

#include "core/arena.h"
#include "core/error.h"

#include <stdint.h>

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
} PackedImage;

bool image_load(Arena *arena, const char *path, Image *out, Error *error);
bool image_load_grey(Arena *arena, const char *path, GreyImage *out, Error *error);

/* For a file that is already in memory; `name` is for messages. */
bool image_decode(Arena *arena, const char *name, const void *bytes, size_t size, Image *out,
                  Error *error);

/* Keeps a copy of such a file to decode later, having checked only its header. */
bool image_keep_packed(Arena *arena, const char *name, const void *bytes, size_t size,
                       PackedImage *out, Error *error);

bool image_save_png(const Image *image, const char *path, Error *error);
