#include "content/hdr_image.h"
#include "core/file.h"
#include "support/testing.h"

#include <stb_image_write.h>

#define HEIGHT 4
#define MOST_WIDTH 40

/* Runs of one colour, and then a ramp. */
static Vec3 light_at(int x, int y) {
    return v3(x < MOST_WIDTH / 2 ? 1000 : 25 * (float)x, 300 * (float)y, 500);
}

/* stb packs rows of eight texels or more, and writes narrower ones plainly. */
static const char *write_picture(int width) {
    Vec3 texels[HEIGHT * MOST_WIDTH];
    for (int i = 0; i < width * HEIGHT; i++) {
        texels[i] = light_at(i % width, i / width);
    }
    const char *path = scratch_path("sky.hdr");
    assert_true(stbi_write_hdr(path, width, HEIGHT, 3, texels[0].raw));
    return path;
}

static void it_reads_what_another_program_wrote(void **state) {
    (void)state;
    const int widths[] = {5, MOST_WIDTH};
    for (int i = 0; i < COUNT_OF(widths); i++) {
        HdrImage image;
        Error error;
        assert_succeeds(hdr_image_load(test_arena(), write_picture(widths[i]), &image, &error),
                        &error);
        assert_int_equal(image.width, widths[i]);
        assert_int_equal(image.height, HEIGHT);
        for (int j = 0; j < image.width * HEIGHT; j++) {
            Vec3 written = light_at(j % image.width, j / image.width);
            assert_near(v3_distance(hdr_texel_light(image.texels[j]), written), 0, 7);
        }
    }
}

static void a_file_cut_short_anywhere_is_refused_by_name(void **state) {
    (void)state;
    Error error;
    Bytes whole;
    const char *path = write_picture(MOST_WIDTH);
    assert_succeeds(file_read(test_arena(), path, &whole, &error), &error);
    for (size_t size = 0; size < whole.size; size++) {
        HdrImage image;
        assert_succeeds(file_write(path, whole.data, size, &error), &error);
        assert_false(hdr_image_load(test_arena(), path, &image, &error));
        assert_contains(error.message, path);
    }
}

static void a_wrong_header_says_what_is_wrong(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"GIF89a", "not a Radiance HDR image"},
        {"#?RADIANCE\n\n+X 4 -Y 4\n", "-Y HEIGHT +X WIDTH"},
        {"#?RADIANCE\n\n-Y 4 +X 99999999999\n", "pixels a side"},
        {"#?RADIANCE\nFORMAT=32-bit_rle_xyze\n\n-Y 1 +X 1\nabcd", "XYZ"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        HdrImage image;
        Error error;
        const char *path = scratch_file("wrong.hdr", CASES[i][0]);
        assert_false(hdr_image_load(test_arena(), path, &image, &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reads_what_another_program_wrote),
        cmocka_unit_test(a_file_cut_short_anywhere_is_refused_by_name),
        cmocka_unit_test(a_wrong_header_says_what_is_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
