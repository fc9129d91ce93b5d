#include "render/stage.h"

#include "core/random.h"

#define SIZE 192

static Stage open_channel(RenderChannel channel) {
    return stage_open(&(StageDesc){.renderer = {.channel = channel}});
}

/* Each view lies wholly below the horizon, and takes in several levels of detail or the border. */
static void assert_no_sky_shows(RenderQuality quality) {
    Stage stage =
        stage_open(&(StageDesc){.renderer = {.channel = CHANNEL_MATERIAL, .quality = quality}});
    Random random = random_seeded(1, quality);
    for (int i = 0; i < 24; i++) {
        Vec3 eye = v3(random_between(&random, -300, 200), random_between(&random, 12, 120),
                      random_between(&random, -300, 300));
        Vec3 ahead = v3_from_heading(random_between(&random, -PI, PI));
        ahead.y = -tanf(radians(33));
        Image image = stage_shoot(stage, camera_looking(eye, v3_add(eye, ahead)), 2 * SIZE, SIZE);
        assert_int_equal(count_material(&image, MATERIAL_SKY), 0);
    }
    stage_close(stage);
}

/* At high quality, crags and the road keep their detail further out than the land round them. */
static void no_sky_shows_through_the_land(void **state) {
    (void)state;
    assert_no_sky_shows(QUALITY_LOW);
    assert_no_sky_shows(QUALITY_HIGH);
}

/* The eye climbs through every level of detail, and zooms to keep the same road in view. */
static void no_terrain_shows_through_the_road(void **state) {
    (void)state;
    const float view_m = 14; /* a square this wide fits on the road at any angle */
    Stage stage = open_channel(CHANNEL_MATERIAL);
    for (int step = 0; step < 40; step++) {
        float height_m = 20 * powf(1.11f, (float)step);
        Vec3 middle = road_sample_at(&stage_track()->road, 23.0f * (float)step).centre;
        RenderCamera camera = camera_looking(v3_add_scaled(middle, V3_UP, height_m), middle);
        camera.fov_rad = 2 * atanf(view_m / 2 / height_m);
        Image image = stage_shoot(stage, camera, SIZE / 2, SIZE / 2);
        assert_int_equal(count_material(&image, MATERIAL_ROAD), image.width * image.height);
    }
    stage_close(stage);
}

static void near_terrain_is_drawn_at_the_height_that_is_driven_on(void **state) {
    (void)state;
    const float above_m = 1.5f;
    const float expected = 255 * (1 - log10f(above_m) / 4);
    Stage stage = open_channel(CHANNEL_DEPTH);
    Random random = random_seeded(2, 0);
    for (int i = 0; i < 30; i++) {
        Vec3 point = v3(random_between(&random, -80, 80), 0, random_between(&random, -80, 80));
        point.y = height_field_height_m(&stage_track()->terrain.levels[0], point.x, point.z);
        Image image =
            stage_shoot(stage, camera_looking(v3_add_scaled(point, V3_UP, above_m), point), 9, 9);
        assert_near(pixel_at(&image, 4, 4).r, expected, 1); /* a step is 5 cm */
    }
    stage_close(stage);
}

static void the_road_meets_the_terrain_with_no_seam(void **state) {
    (void)state;
    RenderCamera camera = camera_above(v3_add(stage_spot(), v3(12, 0, 0)), 12);
    Stage stage = open_channel(CHANNEL_MATERIAL);
    Image materials = stage_shoot(stage, camera, SIZE, SIZE);
    stage_close(stage);
    stage = open_channel(CHANNEL_BASE_COLOUR);
    Image colours = stage_shoot(stage, camera, SIZE, SIZE);
    stage_close(stage);

    float step = 0;
    int crossings = 0;
    for (int y = 0; y < SIZE; y++) {
        for (int x = 1; x < SIZE; x++) {
            if (shows_material(pixel_at(&materials, x - 1, y), MATERIAL_TERRAIN) &&
                shows_material(pixel_at(&materials, x, y), MATERIAL_ROAD)) {
                step += brightness_near(&colours, x, y, 0) - brightness_near(&colours, x - 1, y, 0);
                crossings++;
            }
        }
    }
    assert_in_range(crossings, SIZE, 2 * SIZE);
    assert_near(step / (float)crossings, 0, 1.5);
}

static void the_start_line_is_chequered(void **state) {
    (void)state;
    const Track *track = stage_track();
    Stage stage = open_channel(CHANNEL_BASE_COLOUR);
    Vec3 start = road_sample_at(&track->road, track->start_m).centre;
    Image image = stage_shoot(stage, camera_above(start, 14), SIZE, SIZE);
    stage_close(stage);

    /* The road runs along X there, so the line runs down the picture. */
    int changes = 0;
    bool white = false;
    for (int y = 0; y < SIZE; y++) {
        float brightness = brightness_near(&image, SIZE / 2 + 2, y, 0);
        if (white ? brightness < 80 : brightness > 170) {
            white = !white;
            changes++;
        }
    }
    assert_in_range(changes, 12, 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_sky_shows_through_the_land),
        cmocka_unit_test(no_terrain_shows_through_the_road),
        cmocka_unit_test(near_terrain_is_drawn_at_the_height_that_is_driven_on),
        cmocka_unit_test(the_road_meets_the_terrain_with_no_seam),
        cmocka_unit_test(the_start_line_is_chequered),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
