/* How the camera turns light into a picture: exposure, bloom, film and grade. */

#include "render/stage.h"

#define SIZE 40
#define VIEW_M 8.0f
#define TO_SUN v3_unit(v3(0.3f, 1, 0.2f))

static Model *lamp_of(Vec3 glow) {
    return box_model((ModelMaterial){.emissive = glow, .roughness = 1});
}

static int add_box(Stage stage, Vec3 from_spot, Vec3 scale) {
    Mat4 transform = glms_scale(glms_translate_make(v3_add(stage_spot(), from_spot)), scale);
    return world_add_instance(
        stage.world, &(InstanceDesc){.transform = transform, .material = MATERIAL_SCENERY});
}

/* Looks down from 5 m, at a place along the road. */
static Image shoot_road(Stage stage, float along_m, int take) {
    Vec3 place = v3_add(stage_spot(), v3(0, 0, along_m));
    RenderCamera camera = camera_looking(v3_add_scaled(place, V3_UP, 5), place);
    camera.take = take;
    return stage_shoot(stage, camera, SIZE, SIZE);
}

static float mean_of(Image image) {
    return brightness_near(&image, SIZE / 2, SIZE / 2, SIZE / 2 - 1);
}

#define OPEN_M 0.0f
#define SHADE_M 20.0f

static Stage stage_with_roof(bool auto_exposure, Vec3 to_sun) {
    RendererDesc renderer = {.shadows = true, .auto_exposure = auto_exposure};
    Stage stage = stage_open(&(StageDesc){.renderer = renderer, .to_sun = to_sun});
    add_box(stage, v3(0, 6, SHADE_M), v3(14, 0.1f, 9));
    return stage;
}

static void shade_opens_up_but_stays_darker_and_open_ground_is_left_alone(void **state) {
    (void)state;
    float open[2];
    float shade[2];
    for (int adapts = 0; adapts < 2; adapts++) {
        Stage stage = stage_with_roof(adapts, TO_SUN);
        open[adapts] = mean_of(shoot_road(stage, OPEN_M, 0));
        shade[adapts] = mean_of(shoot_road(stage, SHADE_M, 1));
        stage_close(stage);
    }
    assert_between(open[1] / open[0], 0.92, 1.08);
    assert_between(shade[1] / shade[0], 1.4, 2.6);
    assert_between(shade[1] / open[1], 0.3, 0.85);
}

static void night_stays_night(void **state) {
    (void)state;
    float levels[2];
    for (int adapts = 0; adapts < 2; adapts++) {
        Stage stage = stage_with_roof(adapts, v3(0.3f, -1, 0.2f));
        levels[adapts] = mean_of(shoot_road(stage, OPEN_M, 0));
        stage_close(stage);
    }
    assert_between(levels[1] / levels[0], 0.85, 1.15);
}

/* The picture half a second after it has left the shade. */
static float level_after_shade(Stage stage, int frames) {
    world_set_time(stage.world, 0, TO_SUN);
    shoot_road(stage, SHADE_M, frames);
    float level = 0;
    for (int frame = 1; frame <= frames; frame++) {
        world_set_time(stage.world, 0.5f * (float)frame / (float)frames, TO_SUN);
        level = mean_of(shoot_road(stage, OPEN_M, frames));
    }
    return level;
}

static void exposure_adapts_by_time_and_not_by_frames(void **state) {
    (void)state;
    Stage stage = stage_with_roof(true, TO_SUN);
    float settled = mean_of(shoot_road(stage, OPEN_M, 0));
    float slow = level_after_shade(stage, 2);
    float fast = level_after_shade(stage, 10);
    float paused = 0;
    for (int frame = 0; frame < 5; frame++) {
        paused = mean_of(shoot_road(stage, OPEN_M, 10));
    }
    stage_close(stage);

    assert_between(fast / settled, 1.1, 1.5);
    assert_near(slow, fast, 0.5);
    assert_near(paused, fast, 0.05);
}

static void a_lamp_in_the_middle_does_not_darken_the_rest(void **state) {
    (void)state;
    Stage stage = stage_open(
        &(StageDesc){.renderer = {.auto_exposure = true}, .model = lamp_of(v3(500, 500, 500))});
    Image without = shoot_road(stage, OPEN_M, 0);
    add_box(stage, v3(0, 0, 0), v3(0.4f, 0.1f, 0.4f));
    Image with = shoot_road(stage, OPEN_M, 1);
    stage_close(stage);

    assert_between(brightness_near(&with, SIZE / 2, SIZE / 2, 1), 250, 255);
    assert_near(brightness_near(&with, 5, 5, 4), brightness_near(&without, 5, 5, 4), 2);
}

/* A glowing square on the road. */
static Image shoot_lamp(StageDesc desc, Vec3 glow, float side_m, int size) {
    desc.model = lamp_of(glow);
    desc.renderer.quality = QUALITY_MEDIUM;
    Stage stage = stage_open(&desc);
    add_box(stage, v3(0, 0, 0), v3(side_m / 2, 1, side_m / 2));
    Image image = stage_shoot(stage, camera_above(stage_spot(), VIEW_M), size, size);
    stage_close(stage);
    return image;
}

static void bloom_adds_no_light(void **state) {
    (void)state;
    const Vec3 glow = v3(0.1f, 0.1f, 0.1f);
    Image with = shoot_lamp((StageDesc){.renderer = {.bloom = true}}, glow, 2 * VIEW_M, SIZE);
    Image without = shoot_lamp((StageDesc){0}, glow, 2 * VIEW_M, SIZE);
    assert_near(mean_of(with), mean_of(without), 0.3);
}

/* The levels that bloom adds, a share of the picture away from a lamp in its middle. */
static float glow_at(const Image pair[2], float away) {
    int size = pair[0].width;
    int x = (int)((0.5f + away) * (float)size);
    return brightness_near(&pair[1], x, size / 2, size / 50) -
           brightness_near(&pair[0], x, size / 2, size / 50);
}

static void shoot_pair(Image pair[2], float glow, float side_m, int size) {
    for (int bloom = 0; bloom < 2; bloom++) {
        StageDesc desc = {.renderer = {.bloom = bloom, .antialias = ANTIALIAS_OFF}};
        pair[bloom] = shoot_lamp(desc, v3(glow, glow, glow), side_m, size);
    }
}

static void a_glow_fades_with_distance_and_is_the_same_at_any_size(void **state) {
    (void)state;
    Image small[2];
    Image large[2];
    shoot_pair(small, 20, 0.8f, 100);
    shoot_pair(large, 20, 0.8f, 300);
    assert_between(glow_at(small, 0.1f), 8, 60);
    assert_between(glow_at(small, 0.25f) / glow_at(small, 0.1f), 0.02, 0.3);
    assert_between(glow_at(large, 0.1f) / glow_at(small, 0.1f), 0.85, 1.15);
}

static void a_glint_of_one_pixel_makes_no_ball_of_light(void **state) {
    (void)state;
    const int size = 301;
    Image pair[2];
    shoot_pair(pair, 20000, VIEW_M / (float)size, size);
    assert_int_equal(pixel_at(&pair[1], size / 2, size / 2).g, UINT8_MAX);
    assert_between(glow_at(pair, 0.04f), -1, 1.5);
}

static Colour colour_of(Vec3 glow, Grade grade) {
    Image image = shoot_lamp((StageDesc){.grade = grade}, glow, 2 * VIEW_M, SIZE);
    return pixel_at(&image, SIZE / 2, SIZE / 2);
}

static void a_red_lamp_stays_red_until_it_is_blinding(void **state) {
    (void)state;
    const Vec3 red = v3(1, 0.015f, 0.01f);
    Colour bright = colour_of(v3_scale(red, 10), (Grade){0});
    Colour blinding = colour_of(v3_scale(red, 1000), (Grade){0});
    assert_in_range(bright.r, 245, 255);
    assert_in_range(bright.g, 0, 80);
    assert_in_range(blinding.g, 235, 255);
}

static void each_part_of_a_grade_does_as_it_is_named(void **state) {
    (void)state;
    const Vec3 glow = v3(0.6f, 0.4f, 0.3f);
    Colour plain = colour_of(glow, (Grade){0});
    Colour grey = colour_of(glow, (Grade){.saturation = -1});
    Colour cool = colour_of(glow, (Grade){.warmth = -1});
    Colour tinted = colour_of(
        glow, (Grade){.highlight_tint = v3(0.3f, 0.5f, 0.3f), .shadow_tint = v3(0.5f, 0.3f, 0.5f)});

    assert_near(colour_of(v3_scale(glow, 2), (Grade){.exposure_stops = -1}).g, plain.g, 2);
    assert_true(plain.r > plain.b + 20);
    assert_near(grey.r, grey.b, 1);
    assert_near(cool.r, cool.b, 2); /* the light has one stop more red than blue */
    assert_true(tinted.g > plain.g && tinted.r < plain.r - 5);
    assert_true(colour_of(glow, (Grade){.contrast = 0.3f}).r > plain.r + 5);

    Image dimmed = shoot_lamp((StageDesc){.grade = {.vignette = 0.5f}}, glow, 2 * VIEW_M, SIZE);
    Colour middle = pixel_at(&dimmed, SIZE / 2, SIZE / 2);
    assert_near(middle.g, plain.g, 1);
    assert_near(pixel_at(&dimmed, 0, 0).g, colour_of(v3_scale(glow, 0.5f), (Grade){0}).g, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shade_opens_up_but_stays_darker_and_open_ground_is_left_alone),
        cmocka_unit_test(night_stays_night),
        cmocka_unit_test(exposure_adapts_by_time_and_not_by_frames),
        cmocka_unit_test(a_lamp_in_the_middle_does_not_darken_the_rest),
        cmocka_unit_test(bloom_adds_no_light),
        cmocka_unit_test(a_glow_fades_with_distance_and_is_the_same_at_any_size),
        cmocka_unit_test(a_glint_of_one_pixel_makes_no_ball_of_light),
        cmocka_unit_test(a_red_lamp_stays_red_until_it_is_blinding),
        cmocka_unit_test(each_part_of_a_grade_does_as_it_is_named),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
