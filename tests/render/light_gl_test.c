#include "render/stage.h"

#define SIZE 96
#define MIDDLE (SIZE / 2)

/* The brightness of the ground at an offset from the middle of a picture from above. */
static float ground_brightness(const Image *image, float view_height_m, Vec3 offset) {
    float pixels_per_m = SIZE / view_height_m;
    return brightness_near(image, MIDDLE - (int)(offset.x * pixels_per_m),
                           MIDDLE - (int)(offset.z * pixels_per_m), 2);
}

/* The ground's brightness 2 m from a box, next to that with no box. The sun is 45 degrees up. */
static void measure_beside_box(Vec3 sunwards, bool shadows, float *towards, float *away) {
    const float view_m = 12;
    Stage stage = stage_open(
        &(StageDesc){.renderer = {.shadows = shadows}, .to_sun = v3_add(sunwards, V3_UP)});
    Image bare = stage_shoot(stage, camera_above(stage_spot(), view_m), SIZE, SIZE);
    stage_add(stage, stage_spot());
    Image boxed = stage_shoot(stage, camera_above(stage_spot(), view_m), SIZE, SIZE);
    stage_close(stage);

    Vec3 offset = v3_scale(sunwards, 2.2f);
    *towards = ground_brightness(&boxed, view_m, offset) / ground_brightness(&bare, view_m, offset);
    offset = glms_vec3_negate(offset);
    *away = ground_brightness(&boxed, view_m, offset) / ground_brightness(&bare, view_m, offset);
}

static void the_shadow_lies_away_from_the_sun(void **state) {
    (void)state;
    Vec3 bearings[] = {v3(1, 0, 0), v3(-0.6f, 0, -0.8f)};
    for (int i = 0; i < COUNT_OF(bearings); i++) {
        float towards, away;
        measure_beside_box(bearings[i], true, &towards, &away);
        assert_near(towards, 1, 0.03);
        assert_between(away, 0.15, 0.65);
    }
}

static void shadows_can_be_switched_off(void **state) {
    (void)state;
    float towards, away;
    measure_beside_box(v3(1, 0, 0), false, &towards, &away);
    assert_near(away, 1, 0.03);
}

/* The eye backs away through every cascade, and zooms to keep the same ground in view. */
static void a_shadow_is_there_at_every_distance(void **state) {
    (void)state;
    Stage stage = stage_open(&(StageDesc){.renderer = {.quality = QUALITY_MEDIUM, .shadows = true},
                                          .to_sun = v3(1, 1, 0)});
    stage_add(stage, stage_spot());
    for (int step = 0; step < 16; step++) {
        float height_m = 6 * powf(1.2f, (float)step);
        RenderCamera camera =
            camera_looking(v3_add_scaled(stage_spot(), V3_UP, height_m), stage_spot());
        camera.fov_rad = 2 * atanf(6 / height_m);
        Image image = stage_shoot(stage, camera, SIZE, SIZE);
        float shaded = ground_brightness(&image, 12, v3(-2.2f, 0, 0));
        assert_between(shaded / ground_brightness(&image, 12, v3(-2.2f, 0, 2.5f)), 0.15, 0.7);
    }
    stage_close(stage);
}

static void a_ridge_casts_a_shadow_of_the_right_length(void **state) {
    (void)state;
    const float view_m = 30;
    Vec3 to_sun = v3(1.2f, 1, 0.7f);
    Vec3 tip = v3(STAGE_RIDGE_X_M - STAGE_RIDGE_HEIGHT_M * to_sun.x / to_sun.y, 0, 0);

    Stage stage = stage_open(&(StageDesc){.renderer = {.shadows = true}, .to_sun = to_sun});
    Image image = stage_shoot(stage, camera_above(tip, view_m), SIZE, SIZE);
    stage_close(stage);

    float lit = ground_brightness(&image, view_m, v3(-10, 0, 0));
    assert_between(ground_brightness(&image, view_m, v3(-2.5f, 0, 0)) / lit, 0.85, 1.15);
    assert_between(ground_brightness(&image, view_m, v3(3.5f, 0, 0)) / lit, 0.15, 0.7);
}

static void the_road_can_be_seen_at_any_time_of_day(void **state) {
    (void)state;
    const float elevations_deg[] = {-60, -6, -2, 3, 20, 90};
    for (int i = 0; i < COUNT_OF(elevations_deg); i++) {
        float elevation_rad = radians(elevations_deg[i]);
        Stage stage =
            stage_open(&(StageDesc){.renderer = {.shadows = true},
                                    .to_sun = v3(0, sinf(elevation_rad), cosf(elevation_rad))});
        Image image = stage_shoot(stage, camera_above(stage_spot(), 12), SIZE, SIZE);
        stage_close(stage);
        assert_between(brightness_near(&image, MIDDLE, MIDDLE, MIDDLE / 2), 25, 170);
    }
}

static void the_sun_shows_in_a_blue_sky(void **state) {
    (void)state;
    Vec3 to_sun = v3(0.5f, 0.8f, -0.3f);
    Vec3 eye = v3_add(stage_spot(), V3_UP);
    Stage stage = stage_open(&(StageDesc){.to_sun = to_sun});
    Image towards = stage_shoot(stage, camera_looking(eye, v3_add(eye, to_sun)), SIZE, SIZE);
    Image away = stage_shoot(stage, camera_looking(eye, v3_add(eye, v3(-1, 1, 1))), SIZE, SIZE);
    stage_close(stage);

    assert_between(brightness_near(&towards, MIDDLE, MIDDLE, 0), 248, 255);
    int blue = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        Colour pixel = pixel_at(&away, i % SIZE, i / SIZE);
        blue += pixel.b > pixel.r + 40;
    }
    assert_between(blue, SIZE * SIZE / 3.0, SIZE * SIZE);
}

static float brightness_at_quality(RenderQuality quality, Vec3 to_sun) {
    Stage stage = stage_open(
        &(StageDesc){.renderer = {.quality = quality, .shadows = true}, .to_sun = to_sun});
    stage_add(stage, stage_spot());
    Vec3 eye = v3_add(stage_spot(), v3(2, 2, -6));
    Image image = stage_shoot(stage, camera_looking(eye, stage_spot()), SIZE, SIZE);
    stage_close(stage);
    return brightness_near(&image, MIDDLE, MIDDLE, MIDDLE - 1);
}

static void the_cheap_shaders_of_low_give_as_bright_a_picture(void **state) {
    (void)state;
    Vec3 to_sun = v3(1, 0.6f, 0.3f);
    assert_near(brightness_at_quality(QUALITY_LOW, to_sun) /
                    brightness_at_quality(QUALITY_MEDIUM, to_sun),
                1, 0.06);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shadow_lies_away_from_the_sun),
        cmocka_unit_test(shadows_can_be_switched_off),
        cmocka_unit_test(a_shadow_is_there_at_every_distance),
        cmocka_unit_test(a_ridge_casts_a_shadow_of_the_right_length),
        cmocka_unit_test(the_road_can_be_seen_at_any_time_of_day),
        cmocka_unit_test(the_sun_shows_in_a_blue_sky),
        cmocka_unit_test(the_cheap_shaders_of_low_give_as_bright_a_picture),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
