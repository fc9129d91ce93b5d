#include "content/image.h"
#include "core/bytes.h"
#include "support/testing.h"

#include <stb_image_write.h>

#include <string.h>

typedef enum {
    KIND_PNG,
    KIND_TGA,
    KIND_PACKED_TGA,
    KIND_HDR,
    KINDS
} Kind;

/* 5 by 3, and grey. stb's writer of these shifts beyond an int, which the sanitizer stops. */
static const char JPEG[] =
    "\377\330\377\340\0\20JFIF\0\1\1\0\0\1\0\1\0\0\377\333\0C\0\1\1\1\1\1"
    "\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1"
    "\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\377"
    "\300\0\13\10\0\3\0\5\1\1\21\0\377\304\0\24\0\1\0\0\0\0\0\0\0\0\0\0\0\0"
    "\0\0\0\11\377\304\0\24\20\1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\377\332\0\10"
    "\1\1\0\0\77\0x\37\377\331";

static void write_to(void *writer, void *bytes, int size) {
    bytes_write(writer, bytes, (size_t)size);
}

/* Every channel is 188, which is half of white's light. */
static Bytes encode(Kind kind, int width, int height, int channels) {
    int count = width * height * channels;
    uint8_t *bytes = memset(ARENA_ARRAY(test_arena(), uint8_t, count), 188, (size_t)count);
    float *light = ARENA_ARRAY(test_arena(), float, count);
    for (int i = 0; i < count; i++) {
        light[i] = 0.5f;
    }
    ByteWriter file = {.arena = test_arena()};
    stbi_write_tga_with_rle = kind == KIND_PACKED_TGA;
    if (kind == KIND_PNG) {
        stbi_write_png_to_func(write_to, &file, width, height, channels, bytes, 0);
    } else if (kind == KIND_HDR) {
        stbi_write_hdr_to_func(write_to, &file, width, height, channels, light);
    } else {
        stbi_write_tga_to_func(write_to, &file, width, height, channels, bytes);
    }
    return file.bytes;
}

static Image decode(const void *bytes, size_t size) {
    Image image = {0};
    Error error;
    assert_succeeds(image_decode(test_arena(), "a", bytes, size, &image, &error), &error);
    return image;
}

static void every_kind_is_read_at_any_size_in_colour_or_grey(void **state) {
    (void)state;
    const int sizes[][3] = {{1, 1, 3}, {37, 5, 1}, {3, 201, 4}, {IMAGE_MOST_PIXELS_A_SIDE, 1, 3}};
    for (int i = 0; i < KINDS * COUNT_OF(sizes); i++) {
        const int *size = sizes[i / KINDS];
        Bytes file = encode(i % KINDS, size[0], size[1], size[2]);
        Image image = decode(file.data, file.size);
        assert_int_equal(image.width, size[0]);
        assert_int_equal(image.height, size[1]);
        assert_near(image_texel(&image, size[0] - 1, size[1] - 1)[IMAGE_BLUE], 188, 1);
    }
    Image jpeg = decode(JPEG, sizeof JPEG - 1);
    assert_int_equal(jpeg.width, 5);
    assert_near(image_texel(&jpeg, 4, 2)[IMAGE_BLUE], 188, 1);
}

/* stb writes neither kind. Each is two pixels. */
static void pngs_of_sixteen_bits_and_with_a_palette_are_read(void **state) {
    (void)state;
    static const char DEEP[] =
        "\211PNG\15\12\32\12\0\0\0\15IHDR\0\0\0\2\0\0\0\1\20\0\0\0\0\201"
        "\331\374\25\0\0\0\15IDATx\234c\20\62Y\175\26\0\3\14\1\277n\271\306\135\0\0"
        "\0\0IEND\256B\140\202";
    static const char INDEXED[] =
        "\211PNG\15\12\32\12\0\0\0\15IHDR\0\0\0\2\0\0\0\1\1\3\0\0\0\316"
        "\354\355\311\0\0\0\6PLTE\377\0\0\0\0\377l\241\375\216\0\0\0\1tRNS\0"
        "\100\346\330f\0\0\0\12IDATx\234cp\0\0\0B\0A\51\67\364\357\0\0\0\0"
        "IEND\256B\140\202";
    assert_memory_equal(decode(DEEP, sizeof DEEP - 1).pixels, "\x12\x12\x12\xFF\xAB\xAB\xAB\xFF",
                        8);
    assert_memory_equal(decode(INDEXED, sizeof INDEXED - 1).pixels, "\xFF\0\0\0\0\0\xFF\xFF", 8);

    GreyImage heights = {0};
    Error error;
    assert_succeeds(image_decode_grey(test_arena(), "a", DEEP, sizeof DEEP - 1, &heights, &error),
                    &error);
    assert_int_equal(heights.values[1], 0xABCD);
}

/* A reload must not take a file that is still being written for the finished one. */
static void a_file_that_is_cut_short_is_refused_before_it_is_decoded(void **state) {
    (void)state;
    const Bytes files[] = {{(uint8_t *)JPEG, sizeof JPEG - 1},
                           encode(KIND_PNG, 9, 9, 3),
                           encode(KIND_TGA, 9, 9, 3),
                           encode(KIND_PACKED_TGA, 9, 9, 3)};
    for (int i = 0; i < COUNT_OF(files); i++) {
        for (size_t size = 0; size < files[i].size; size++) {
            PackedImage packed;
            Error error;
            const void *part = arena_copy(test_arena(), files[i].data, size);
            assert_false(image_keep_packed(test_arena(), "wet.img", part, size, &packed, &error));
            assert_contains(error.message, "wet.img: is not a readable");
        }
    }
}

static void a_jpeg_with_too_many_codes_in_a_table_never_reaches_stb(void **state) {
    (void)state;
    /* Ahead of the other segments, and after the scan. */
    const size_t places[] = {2, sizeof JPEG - 3};
    const uint8_t table[4 + 17 + 300] = {0xFF, 0xC4, 0x01, 0x3F, [19] = 150, 150};
    for (int i = 0; i < COUNT_OF(places); i++) {
        ByteWriter file = {.arena = test_arena()};
        bytes_write(&file, JPEG, places[i]);
        bytes_write(&file, table, sizeof table);
        bytes_write(&file, &JPEG[places[i]], sizeof JPEG - 1 - places[i]);
        Error error;
        assert_false(image_decode(test_arena(), "a.jpg", file.bytes.data, file.bytes.size,
                                  &(Image){0}, &error));
        assert_contains(error.message, "a.jpg: is not a readable JPEG, as it is damaged");
    }
}

static void one_that_is_too_large_is_refused_by_its_header(void **state) {
    (void)state;
    for (Kind kind = 0; kind < KINDS; kind++) {
        Bytes file = encode(kind, IMAGE_MOST_PIXELS_A_SIDE + 1, 1, 1);
        PackedImage packed;
        Error error;
        assert_false(image_keep_packed(test_arena(), "a", file.data, file.size, &packed, &error));
        assert_contains(error.message, "up to 16384 pixels a side");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_is_read_at_any_size_in_colour_or_grey),
        cmocka_unit_test(pngs_of_sixteen_bits_and_with_a_palette_are_read),
        cmocka_unit_test(a_file_that_is_cut_short_is_refused_before_it_is_decoded),
        cmocka_unit_test(a_jpeg_with_too_many_codes_in_a_table_never_reaches_stb),
        cmocka_unit_test(one_that_is_too_large_is_refused_by_its_header),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
