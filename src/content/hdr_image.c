#include "content/hdr_image.h"

#include "core/bytes.h"

#include <stdlib.h>
#include <string.h>

#define PACKED_ROW_MARK 2
#define LEAST_PACKED_WIDTH 8
#define MOST_HEADER_SIZE 8192
#define RUN_FLAG 128

/* Reads " 123" after a label, and gives 0 if it is not there. */
static long read_side(const char **text, const char *label) {
    if (strncmp(*text, label, strlen(label)) != 0) {
        return 0;
    }
    char *end;
    long side = strtol(*text + strlen(label), &end, 10);
    *text = end;
    return side;
}

static bool read_header(ByteReader *reader, HdrImage *image, bool *upwards, Error *error) {
    char start[MOST_HEADER_SIZE + 1] = "";
    memcpy(start, reader->bytes.data,
           reader->bytes.size < MOST_HEADER_SIZE ? reader->bytes.size : MOST_HEADER_SIZE);
    const char *text = strncmp(start, "#?", 2) == 0 ? strstr(start, "\n\n") : NULL;
    if (!text) {
        return fail(error, "is not a Radiance HDR image");
    }
    const char *other_colours = strstr(start, "32-bit_rle_xyze");
    if (other_colours && other_colours < text) {
        return fail(error, "holds XYZ colours, not RGB");
    }
    *upwards = text[2] == '+';
    long height = read_side(&text, *upwards ? "\n\n+Y" : "\n\n-Y");
    long width = read_side(&text, " +X");
    if (width < 1 || height < 1 || *text != '\n') {
        return fail(error, "does not give its size as -Y HEIGHT +X WIDTH");
    }
    if (width > IMAGE_MOST_PIXELS_A_SIDE || height > IMAGE_MOST_PIXELS_A_SIDE) {
        return fail(error, "is %ldx%ld, and an image may have up to %d pixels a side", width,
                    height, IMAGE_MOST_PIXELS_A_SIDE);
    }
    image->width = (int)width;
    image->height = (int)height;
    reader->used = (size_t)(text + 1 - start);
    return true;
}

/* One byte of each texel of a row, as runs of a value and spans of values. */
static bool unpack_channel(ByteReader *reader, HdrTexel *row, int width, int channel) {
    for (int x = 0; x < width;) {
        const uint8_t *code = bytes_read(reader, 1, 1);
        bool is_run = code && *code > RUN_FLAG;
        int count = code ? *code - (is_run ? RUN_FLAG : 0) : 0;
        const uint8_t *values = bytes_read(reader, is_run ? 1 : (size_t)count, 1);
        if (!values || count == 0 || count > width - x) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            row[x++].bytes[channel] = values[is_run ? 0 : i];
        }
    }
    return true;
}

static bool read_row(ByteReader *reader, HdrTexel *row, int width) {
    const uint8_t *first = bytes_read(reader, 1, sizeof *row);
    if (!first) {
        return false;
    }
    if (width >= LEAST_PACKED_WIDTH && first[0] == PACKED_ROW_MARK && first[1] == PACKED_ROW_MARK &&
        first[2] < RUN_FLAG) {
        bool whole = (first[2] << 8 | first[3]) == width;
        for (int channel = 0; whole && channel < IMAGE_CHANNELS; channel++) {
            whole = unpack_channel(reader, row, width, channel);
        }
        return whole;
    }
    if (!bytes_read(reader, (size_t)width - 1, sizeof *row)) {
        return false;
    }
    memcpy(row, first, (size_t)width * sizeof *row);
    return true;
}

static bool decode(Arena *arena, Bytes file, HdrImage *out, Error *error) {
    ByteReader reader = {.bytes = file};
    HdrImage image;
    bool upwards;
    if (!read_header(&reader, &image, &upwards, error)) {
        return false;
    }
    image.texels = arena ? ARENA_ARRAY(arena, HdrTexel, image.width * image.height) : NULL;
    for (int y = 0; arena && y < image.height; y++) {
        size_t row = (size_t)(upwards ? image.height - 1 - y : y);
        if (!read_row(&reader, &image.texels[row * (size_t)image.width], image.width)) {
            return fail(error, "is cut short or damaged at row %d of %d", y + 1, image.height);
        }
    }
    *out = image;
    return true;
}

bool hdr_image_decode(Arena *arena, const char *name, Bytes file, HdrImage *out, Error *error) {
    Error reason;
    return decode(arena, file, out, &reason) ||
           fail(error, "%s: %s; export it again as Radiance HDR", name, reason.message);
}

bool hdr_image_load(Arena *arena, const char *path, HdrImage *out, Error *error) {
    Arena scratch = {0};
    Bytes file;
    bool loaded =
        file_read(&scratch, path, &file, error) && hdr_image_decode(arena, path, file, out, error);
    arena_free(&scratch);
    return loaded;
}
