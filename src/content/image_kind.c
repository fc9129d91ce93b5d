#include "content/image_kind.h"

#include "core/bytes.h"
#include "core/maths.h"

#include <limits.h>
#include <string.h>

#define JPEG_MARK 0xFF
#define JPEG_START_OF_SCAN 0xDA
#define JPEG_END 0xD9
#define JPEG_START 0xD8
#define JPEG_FIRST_RESTART 0xD0
#define JPEG_CODE_TABLES 0xC4
#define JPEG_CODE_LENGTHS 16
#define JPEG_MOST_CODES 256

#define PNG_END "IEND\xAE\x42\x60\x82" /* with its checksum */

#define TGA_PACKED_FLAG 8 /* in its type */
#define TGA_RUN_FLAG 128  /* in a packet's first byte */

typedef struct {
    uint8_t name_size;
    uint8_t has_palette;
    uint8_t type;
    uint8_t first_colour[2]; /* pairs have the lower byte first */
    uint8_t colour_count[2];
    uint8_t colour_bits;
    uint8_t origin[4];
    uint8_t width[2];
    uint8_t height[2];
    uint8_t pixel_bits;
    uint8_t layout;
} TgaHeader;

static const struct {
    const char *kind;
    size_t place;
    const char *mark;
} FOREIGN_KINDS[] = {
    {"WebP", 8, "WEBP"},
    {"AVIF", 4, "ftypavif"},
    {"DDS", 0, "DDS "},
    {"KTX", 1, "KTX "},
    {"Photoshop's", 0, "8BPS"},
    {"TIFF", 0, "II*"},
    {"TIFF", 0, "MM"},
    {"BMP", 0, "BM"},
    {"GIF", 0, "GIF8"},
    {"OpenEXR", 0, "v/1\1"},
    {"only Git LFS's pointer to one", 0, "version https://git-lfs"},
};

static bool has_mark(Bytes file, size_t place, const char *mark) {
    return file.size >= place + strlen(mark) && memcmp(file.data + place, mark, strlen(mark)) == 0;
}

const char *image_foreign_kind(Bytes file) {
    for (int i = 0; i < COUNT_OF(FOREIGN_KINDS); i++) {
        if (has_mark(file, FOREIGN_KINDS[i].place, FOREIGN_KINDS[i].mark)) {
            return FOREIGN_KINDS[i].kind;
        }
    }
    return NULL;
}

bool image_is_hdr(Bytes file) {
    return has_mark(file, 0, "#?");
}

/* A thumbnail in an early segment has an end of its own, so the segments are stepped over. */
static bool jpeg_has_end(Bytes file) {
    const uint8_t *bytes = file.data;
    size_t at = 2;
    while (at + 4 <= file.size && bytes[at] == JPEG_MARK && bytes[at + 1] != JPEG_START_OF_SCAN) {
        at += bytes[at + 1] == JPEG_MARK ? 1 : 2 + (size_t)(bytes[at + 2] << 8 | bytes[at + 3]);
    }
    for (size_t end = file.size; end >= at + 2; end--) {
        if (bytes[end - 2] == JPEG_MARK && bytes[end - 1] == JPEG_END) {
            return true;
        }
    }
    return false;
}

/* Each table is its number, how many codes it has of each length, and then their values. */
static bool code_tables_fit(Bytes segment) {
    ByteReader reader = {.bytes = segment};
    while (reader.used < segment.size) {
        const uint8_t *head = bytes_read(&reader, 1 + JPEG_CODE_LENGTHS, 1);
        size_t count = 0;
        for (int length = 1; head && length <= JPEG_CODE_LENGTHS; length++) {
            count += head[length];
        }
        if (count > JPEG_MOST_CODES || !bytes_read(&reader, count, 1)) {
            return false;
        }
    }
    return true;
}

/* Tables may come between scans too, and any mark may be said several times over. */
bool image_has_bad_code_table(Bytes file) {
    const uint8_t *bytes = file.data;
    size_t at = 0;
    while (at < file.size && bytes[at] == JPEG_MARK) {
        at++;
    }
    bool is_jpeg = at > 0 && at < file.size && bytes[at] == JPEG_START;
    while (is_jpeg && at + 4 <= file.size) {
        uint8_t kind = bytes[at] == JPEG_MARK ? bytes[at + 1] : 0;
        if (kind == JPEG_END) {
            break;
        }
        if (kind == 0 || kind == JPEG_MARK || (kind >= JPEG_FIRST_RESTART && kind <= JPEG_START)) {
            at++;
            continue;
        }
        size_t start = at + 4;
        size_t end = at + 2 + (size_t)int_max(bytes[at + 2] << 8 | bytes[at + 3], 2);
        at = end < file.size ? end : file.size;
        if (kind == JPEG_CODE_TABLES &&
            (end > file.size || !code_tables_fit((Bytes){file.data + start, at - start}))) {
            return true;
        }
    }
    return false;
}

static bool png_has_end(Bytes file) {
    for (size_t place = file.size; place > 0; place--) {
        if (has_mark(file, place, PNG_END)) {
            return true;
        }
    }
    return false;
}

static size_t pair_of(const uint8_t bytes[2]) {
    return (size_t)(bytes[1] << 8 | bytes[0]);
}

static size_t bytes_of_bits(uint8_t bits) {
    return ((size_t)bits + CHAR_BIT - 1) / CHAR_BIT;
}

static bool tga_has_end(Bytes file) {
    ByteReader reader = {.bytes = file};
    const TgaHeader *header = bytes_read(&reader, 1, sizeof *header);
    if (!header) {
        return false;
    }
    size_t palette_size = pair_of(header->colour_count) * bytes_of_bits(header->colour_bits);
    bytes_read(&reader, header->name_size + (header->has_palette ? palette_size : 0), 1);
    size_t count = pair_of(header->width) * pair_of(header->height);
    size_t pixel_size = bytes_of_bits(header->pixel_bits);
    if (!(header->type & TGA_PACKED_FLAG)) {
        return bytes_read(&reader, count, pixel_size);
    }
    for (size_t done = 0; done < count && !reader.ran_out;) {
        const uint8_t *code = bytes_read(&reader, 1, 1);
        size_t length = code ? (size_t)(*code % TGA_RUN_FLAG) + 1 : 0;
        bytes_read(&reader, code && *code >= TGA_RUN_FLAG ? 1 : length, pixel_size);
        done += length;
    }
    return !reader.ran_out;
}

bool image_is_cut_short(Bytes file) {
    if (has_mark(file, 1, "PNG")) {
        return !png_has_end(file);
    }
    return has_mark(file, 0, "\xFF\xD8") ? !jpeg_has_end(file) : !tga_has_end(file);
}
