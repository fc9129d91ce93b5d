#include "render/lamps.h"
#include "render/stage.h"

#define SIZE 64
#define MIDDLE (SIZE / 2)

/* Still, black ponds of these depths lie side by side over the level road. */
static const float DEPTHS_M[] = {0.1f, 0.5f, 4};
#define POND_M 6.0f
#define DEEP 2

static Vec3 pond_middle(int pond) {
    return v3_add(stage_spot(), v3(0, DEPTHS_M[pond], POND_M * (float)(pond - 1)));
}

static Stage open_ponds(const Model *model, Vec3 to_sun) {
    Track *track = arena_copy(test_arena(), stage_track(), sizeof(Track));
    for (int i = 0; i < COUNT_OF(DEPTHS_M); i++) {
        track->water.sheets[track->water.count++] = (WaterSheet){.level_m = DEPTHS_M[i],
                                                                 .clarity_m = 2,
                                                                 .bounded = true,
                                                                 .middle = pond_middle(i),
                                                                 .along = v3(0, 0, 1),
                                                                 .half_width_m = 3 * POND_M,
                                                                 .half_length_m = POND_M / 2};
    }
    RendererDesc renderer = {
        .quality = QUALITY_HIGH, .channel = CHANNEL_LIGHT, .ssr = true, .lamps = true};
    return stage_open(
        &(StageDesc){.renderer = renderer, .track = track, .model = model, .to_sun = to_sun});
}

/* The mean over a square, with the channel's x / (1 + x) undone. */
static Vec3 light_near(const Image *image, int x, int y, int reach) {
    Vec3 sum = {0};
    int side = 2 * reach + 1;
    for (int i = 0; i < side * side; i++) {
        Colour pixel = pixel_at(image, x - reach + i % side, y - reach + i / side);
        uint8_t bytes[] = {pixel.r, pixel.g, pixel.b};
        for (int channel = 0; channel < 3; channel++) {
            float shown = linear_of_srgb((float)int_min(bytes[channel], 254) / UINT8_MAX);
            sum.raw[channel] += shown / (1 - shown);
        }
    }
    return v3_scale(sum, 1 / (float)(side * side));
}

static Vec3 light_at(Stage stage, Vec3 eye, Vec3 target) {
    RenderCamera camera = camera_looking(eye, target);
    camera.fov_rad = radians(4);
    Image image = stage_shoot(stage, camera, SIZE, SIZE);
    return light_near(&image, MIDDLE, MIDDLE, 2);
}

/* The deep pond's light over that of the sky which it mirrors. */
static float mirrored_share(Stage stage, float dip_deg) {
    Vec3 middle = pond_middle(DEEP);
    Vec3 up_and_back = v3(-cosf(radians(dip_deg)), sinf(radians(dip_deg)), 0);
    Vec3 eye = v3_add_scaled(middle, up_and_back, 10);
    Vec3 sky = v3_add(eye, v3(-up_and_back.x, up_and_back.y, 0));
    return light_at(stage, eye, middle).b / light_at(stage, eye, sky).b;
}

static void water_hides_its_bed_by_depth_and_mirrors_by_angle(void **state) {
    (void)state;
    ModelMaterial glowing = {
        .base_colour = v4(0, 0, 0, 1), .emissive = v3(4, 0, 0), .roughness = 1};
    Stage stage = open_ponds(box_model(glowing), v3(0, 1, 1));

    /* Black water loses e to the 3 x 2.2 of the light in its clarity of 2 m. */
    Image above = stage_shoot(stage, camera_above(stage_spot(), 32), SIZE, SIZE);
    float dry = light_near(&above, MIDDLE, MIDDLE + 24, 3).r;
    assert_near(light_near(&above, MIDDLE, MIDDLE + 12, 3).r / dry, expf(-0.33f), 0.15);
    assert_near(light_near(&above, MIDDLE, MIDDLE, 3).r / dry, expf(-1.65f), 0.07);
    assert_between(light_near(&above, MIDDLE, MIDDLE - 12, 3).r / dry, 0, 0.04);

    /* Fresnel's equations give 0.02 at 60 degrees from the water, and 0.35 at 10. */
    assert_between(mirrored_share(stage, 60), 0.01, 0.04);
    assert_between(mirrored_share(stage, 10), 0.3, 0.48);

    /* The image of a box's middle is as far under the water as that is over it. */
    Vec3 middle = pond_middle(DEEP);
    stage_add(stage, v3_add(middle, v3(10, 1, 0)));
    RenderCamera camera =
        camera_looking(v3_add(middle, v3(-10, 2, 0)), v3_add(middle, v3(9, -2, 0)));
    Image image = stage_shoot(stage, camera, 2 * SIZE, 2 * SIZE);
    Vec3 in_image = light_near(&image, SIZE, SIZE, 1);
    assert_true(in_image.r > 4 * in_image.b);
    Vec3 outside[] = {light_near(&image, SIZE + 12, SIZE, 1),
                      light_near(&image, SIZE, SIZE + 12, 1)};
    for (int i = 0; i < COUNT_OF(outside); i++) {
        assert_true(outside[i].r < in_image.r / 4);
    }
    stage_shoot(stage, camera, 1, 1);
    stage_close(stage);
}

static void a_lamp_glints_where_its_image_is_far_beyond_its_range(void **state) {
    (void)state;
    Stage stage = open_ponds(NULL, v3(0, -1, 1));
    Vec3 middle = pond_middle(DEEP);
    static LampList lamps;
    lamp_list_add(&lamps, &(Lamp){.position = v3_add(middle, v3(40, 8, 0)),
                                  .intensity_cd = v3(2000, 0, 0),
                                  .range_m = 3,
                                  .radius_m = 0.8f});
    RenderCamera camera = camera_looking(v3_add(middle, v3(-10, 2, 0)), middle);
    camera.fov_rad = radians(20);
    Image dark = stage_shoot(stage, camera, SIZE, SIZE);
    world_set_lamps(stage.world, &lamps);
    Image lit = stage_shoot(stage, camera, SIZE, SIZE);
    stage_close(stage);

    assert_true(light_near(&lit, MIDDLE, MIDDLE, 1).r >
                10 * light_near(&dark, MIDDLE, MIDDLE, 1).r);
    assert_near(light_near(&lit, MIDDLE + 14, MIDDLE, 1).r,
                light_near(&dark, MIDDLE + 14, MIDDLE, 1).r, 1e-3);
}

static void what_is_behind_glass_shows_tinted_and_unshadowed(void **state) {
    (void)state;
    const float view_m = 8;
    ModelMaterial glass = {.base_colour = v4(1, 0.5f, 1, 0), .roughness = 0.05f, .glass = true};
    Stage stage = stage_open(&(StageDesc){.renderer = {.channel = CHANNEL_LIGHT, .shadows = true},
                                          .model = box_model(glass),
                                          .to_sun = v3(1, 1, 0)});
    RenderCamera camera = camera_above(stage_spot(), view_m);
    Image bare = stage_shoot(stage, camera, SIZE, SIZE);
    InstanceDesc box = {.transform = glms_translate_make(v3_add(stage_spot(), v3(0, 0.2f, 0)))};
    world_add_instance(stage.world, &box);
    Image glazed = stage_shoot(stage, camera, SIZE, SIZE);
    stage_close(stage);

    /* It passes two panes, each of which mirrors 8%. */
    Vec3 through =
        glms_vec3_div(light_near(&glazed, MIDDLE, MIDDLE, 4), light_near(&bare, MIDDLE, MIDDLE, 4));
    assert_near(through.r, square(0.92f), 0.1);
    assert_near(through.g, square(0.92f * 0.5f), 0.13);
    int shadow_x = MIDDLE + (int)(2.2f * SIZE / view_m);
    assert_near(light_near(&glazed, shadow_x, MIDDLE, 2).r,
                light_near(&bare, shadow_x, MIDDLE, 2).r, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_hides_its_bed_by_depth_and_mirrors_by_angle),
        cmocka_unit_test(a_lamp_glints_where_its_image_is_far_beyond_its_range),
        cmocka_unit_test(what_is_behind_glass_shows_tinted_and_unshadowed),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
