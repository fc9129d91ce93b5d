/* Props from files, which must look alike whether they are scenery or instances. */

#include "support/sheet.h"
#include "view/studio.h"

#define SIZE 64
#define VIEW_M 4.0f
#define HEIGHT_M 500.0f
#define SPACING_M 10.0f

#define RED 0xFF0000FF
#define GREEN 0x00FF00FF
#define BLACK 0x000000FF

#define QUARTER_TURN                                                                               \
    "'animations': [{'samplers': [{'input': 6, 'output': 7}],"                                     \
    "'channels': [{'sampler': 0, 'target': {'node': 1, 'path': 'rotation'}}]}],"

/* The props stand in a row along X, and the odd ones are loose. There is no car. */
static Studio studio_of(const Model *models, int count) {
    Track *track = arena_copy(test_arena(), &studio_track, sizeof studio_track);
    track->models = arena_copy(test_arena(), models, (size_t)count * sizeof *models);
    track->props = ARENA_ARRAY(test_arena(), Prop, count);
    track->model_count = track->prop_count = count;
    for (int i = 0; i < count; i++) {
        Vec3 place = v3(SPACING_M * (float)i, HEIGHT_M, 0);
        track->props[i] = (Prop){i, glms_translate_make(place), .mass_kg = (float)(i % 2)};
    }
    return studio_open(&(StudioDesc){.renderer = {.channel = CHANNEL_EMISSIVE},
                                     .track = track,
                                     .entrants = ARENA_NEW(test_arena(), Entrant)});
}

static Image shoot(Studio studio, int prop, float time_s) {
    RenderCamera camera = {
        .pose = {v3(SPACING_M * (float)prop, HEIGHT_M, 5), quat_facing(v3(0, 0, -1), V3_UP)},
        .ortho_height_m = VIEW_M};
    return studio_shoot(studio, &(RaceFrame){.time_s = time_s}, camera, SIZE);
}

/* As 0xRRGGBBFF, with each channel full or empty. */
static uint32_t colour_at(const Image *image, float right_m, float up_m) {
    const uint8_t *pixel = studio_pixel(image, VIEW_M, v2(right_m, up_m));
    uint32_t colour = 0;
    for (int channel = 0; channel < IMAGE_ALPHA; channel++) {
        colour = (colour | (pixel[channel] > 128 ? 0xFF : 0)) << 8;
    }
    return colour | 0xFF;
}

static void holes_mirroring_and_an_image_of_glow_show_on_fixed_and_loose_props(void **state) {
    (void)state;
    halves_write("holed.png", 0x0000FF00, 0x0000FFFF);
    halves_write("glow.png", RED, GREEN);
    Sheet sheet = {.nodes = "{'mesh': 0, 'children': [1]}, {'mesh': 0, 'scale': [-1, 1, 1]}",
                   .images = {"holed.png", "glow.png"}};
    Model models[4];
    for (int i = 0; i < COUNT_OF(models); i++) {
        sheet.material =
            arena_printf(test_arena(),
                         "'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}},"
                         "'emissiveTexture': {'index': 1}, 'emissiveFactor': [1, 1, 1],"
                         "'alphaMode': '%s'",
                         i >= 2 ? "MASK" : "OPAQUE");
        models[i] = sheet_load(&sheet);
    }
    Studio studio = studio_of(models, COUNT_OF(models));
    for (int i = 0; i < COUNT_OF(models); i++) {
        Image image = shoot(studio, i, 0);
        for (int side = -1; side <= 1; side += 2) {
            assert_int_equal(colour_at(&image, 0.25f * (float)side, 0.5f), i >= 2 ? BLACK : RED);
            assert_int_equal(colour_at(&image, 0.75f * (float)side, 0.5f), GREEN);
        }
    }
    studio_close(studio);
}

static void a_clip_moves_its_own_node_by_the_frames_time(void **state) {
    (void)state;
    Sheet sheet = {.nodes = "{'mesh': 0, 'translation': [0, -1.5, 0], 'children': [1]},"
                            "{'mesh': 0, 'translation': [0, 1.5, 0]}",
                   .material = "'emissiveFactor': [1, 0, 0]",
                   .more = QUARTER_TURN};
    Model model = sheet_load(&sheet);
    Studio studio = studio_of(&model, 1);
    const float times_s[] = {0, 1.99f, 4};
    for (int i = 0; i < COUNT_OF(times_s); i++) {
        Image image = shoot(studio, 0, times_s[i]);
        assert_int_equal(colour_at(&image, 0.5f, 0.5f), i == 1 ? BLACK : RED);
        assert_int_equal(colour_at(&image, -0.5f, 0.5f), i == 1 ? RED : BLACK);
        assert_int_equal(colour_at(&image, 0.5f, -1), RED);
    }
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holes_mirroring_and_an_image_of_glow_show_on_fixed_and_loose_props),
        cmocka_unit_test(a_clip_moves_its_own_node_by_the_frames_time),
    };
    return cmocka_run_group_tests(tests, studio_group_setup, studio_group_teardown);
}
