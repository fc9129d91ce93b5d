#include "render/stage.h"

#define TEXELS 128
#define BOX_M 2.0f

#define GREEN v3(0, 1, 0)

typedef struct {
    uint8_t rgb[3];
} Stripe;

/* A box whose image is upright stripes, each `width` texels wide, over and over. */
static Stage open_striped(const Stripe *stripes, int count, int width) {
    uint8_t *texels = ARENA_ARRAY(test_arena(), uint8_t, TEXELS * TEXELS * 4);
    for (int i = 0; i < TEXELS * TEXELS * 4; i++) {
        texels[i] = i % 4 == 3 ? UINT8_MAX : stripes[i / 4 % TEXELS / width % count].rgb[i % 4];
    }
    ModelMaterial material = {.base_colour = v4(1, 1, 1, 1),
                              .base_colour_image = {texels, TEXELS, TEXELS}};
    return stage_open(
        &(StageDesc){.renderer = {.quality = QUALITY_MEDIUM, .channel = CHANNEL_BASE_COLOUR},
                     .model = box_model(material)});
}

static int add_coated_box(Stage stage) {
    int coat = world_add_coat(stage.world);
    world_add_instance(stage.world, &(InstanceDesc){.transform = glms_translate_make(stage_spot()),
                                                    .material = MATERIAL_BODY,
                                                    .coat = coat});
    return coat;
}

/* The box's top fills the picture. */
static Image shoot_painted(Stage stage, int coat, Vec3 key, Vec3 paint, int size) {
    world_set_coat(stage.world, coat, &(Coat){.paint = paint, .key = key, .roof_m = BOX_M});
    return stage_shoot(stage, camera_above(stage_spot(), BOX_M), size, size);
}

/* Compression keeps five bits of red and blue. */
static void assert_stripe(const Image *image, int stripe, int red, int green, int blue) {
    Colour pixel = pixel_at(image, image->width * (2 * stripe + 1) / 8, 1);
    assert_near(pixel.r, red, 5);
    assert_near(pixel.g, green, 5);
    assert_near(pixel.b, blue, 5);
}

/* In sRGB, linear 0.2, 0.4 and 0.5 are 124, 170 and 188. */
static void paint_replaces_only_green_and_keeps_its_shading(void **state) {
    (void)state;
    const Stripe stripes[] = {{{0, 255, 0}}, {{0, 188, 0}}, {{200, 120, 30}}, {{180, 180, 180}}};
    Stage stage = open_striped(stripes, COUNT_OF(stripes), TEXELS / 4);
    int coat = add_coated_box(stage);
    Image painted = shoot_painted(stage, coat, GREEN, v3(1, 0, 0.4f), TEXELS);
    Image keyless = shoot_painted(stage, coat, v3(0, 0, 0), v3(1, 0, 0.4f), TEXELS);
    stage_close(stage);

    assert_stripe(&painted, 0, 255, 0, 170);
    assert_stripe(&painted, 1, 188, 0, 124);
    assert_stripe(&painted, 2, 200, 120, 30);
    assert_stripe(&painted, 3, 180, 180, 180);
    assert_stripe(&keyless, 0, 0, 255, 0);
}

static void another_key_leaves_green_alone(void **state) {
    (void)state;
    const Stripe stripes[] = {{{255, 0, 255}}, {{188, 0, 188}}, {{0, 255, 0}}, {{255, 0, 0}}};
    Stage stage = open_striped(stripes, COUNT_OF(stripes), TEXELS / 4);
    Image image = shoot_painted(stage, add_coated_box(stage), v3(1, 0, 1), v3(0, 0.4f, 1), TEXELS);
    stage_close(stage);

    assert_stripe(&image, 0, 0, 170, 255);
    assert_stripe(&image, 1, 0, 124, 188);
    assert_stripe(&image, 2, 0, 255, 0);
    assert_stripe(&image, 3, 255, 0, 0);
}

/* The most, in steps of sRGB, that any pixel's green exceeds both its red and its blue. */
static int greenness(const Image *image) {
    int most = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        Colour pixel = pixel_at(image, i % image->width, i / image->width);
        most = int_max(most, pixel.g - int_max(pixel.r, pixel.b));
    }
    return most;
}

/* The stripes' width puts their edges inside the compressor's blocks. */
static void no_green_is_left_at_any_mip_level(void **state) {
    (void)state;
    const Stripe stripes[] = {
        {{0, 255, 0}}, {{255, 255, 255}}, {{0, 255, 0}}, {{0, 0, 0}},
        {{0, 160, 0}}, {{240, 110, 10}},  {{0, 255, 0}}, {{200, 0, 0}},
        {{0, 255, 0}}, {{110, 80, 55}},   {{0, 200, 0}}, {{20, 40, 200}},
    };
    const Vec3 paints[] = {v3(0.02f, 0.2f, 0.8f), v3(0.6f, 0.015f, 0.015f), v3(0.8f, 0.8f, 0.8f),
                           v3(0.01f, 0.01f, 0.01f)};
    Stage stage = open_striped(stripes, COUNT_OF(stripes), 7);
    int coat = add_coated_box(stage);
    for (int size = 2 * TEXELS; size >= 1; size = size * 2 / 3) {
        Image unpainted = shoot_painted(stage, coat, GREEN, GREEN, size);
        assert_between(greenness(&unpainted), size > TEXELS / 8 ? 100 : 0, 255);
        for (int i = 0; i < COUNT_OF(paints); i++) {
            Image image = shoot_painted(stage, coat, GREEN, paints[i], size);
            assert_between(greenness(&image), 0, 2);
        }
    }
    stage_close(stage);
}

static float share_dirty(const Image *image, int first_row, int rows) {
    int dirty = 0;
    for (int i = 0; i < image->width * rows; i++) {
        dirty += pixel_at(image, i % image->width, first_row + i / image->width).r > 40;
    }
    return (float)dirty / (float)(image->width * rows);
}

static void dust_and_mud_spread_upwards_as_they_build(void **state) {
    (void)state;
    const int size = 64;
    Stage stage = open_striped(&(Stripe){{0, 0, 0}}, 1, TEXELS);
    int index = add_coated_box(stage);
    Vec3 middle = v3_add(stage_spot(), V3_UP);
    RenderCamera side = camera_looking(v3_add(middle, v3(3, 0, 0)), middle);
    side.ortho_height_m = 0.95f * BOX_M;

    for (int muddy = 0; muddy < 2; muddy++) {
        float last_share = -1;
        for (int step = 0; step <= 2; step++) {
            Coat coat = {.roof_m = BOX_M, .dust_colour = v3(0.5f, 0.3f, 0.2f)};
            coat.mud_colour = v3(0.1f, 0.05f, 0.02f);
            *(muddy ? &coat.mud : &coat.dust) = (float)step / 2;
            world_set_coat(stage.world, index, &coat);
            Image image = stage_shoot(stage, side, size, size);

            float share = share_dirty(&image, 0, size);
            assert_true(step == 0 ? share == 0 : share > last_share + 0.05f);
            assert_true(step == 0 || share_dirty(&image, size / 2, size / 2) >
                                         2 * share_dirty(&image, 0, size / 2));
            last_share = share;
        }
    }
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paint_replaces_only_green_and_keeps_its_shading),
        cmocka_unit_test(another_key_leaves_green_alone),
        cmocka_unit_test(no_green_is_left_at_any_mip_level),
        cmocka_unit_test(dust_and_mud_spread_upwards_as_they_build),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
