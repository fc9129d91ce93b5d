#include "render/stage.h"

#include "platform/window.h"
#include "render/channels.h"

#include <string.h>

#define WIDTH 96
#define HEIGHT 320 /* the largest blur is a share of this */
#define PIXEL_M 0.05f
#define SHUTTER_S (1.0f / 120)
#define BRIGHT 200 /* a level of blue that only the glow reaches */

static const RendererDesc LENS = {
    .quality = QUALITY_HIGH, .antialias = ANTIALIAS_OFF, .motion_blur = true, .dof = true};

/* Boxes that glow white, far brighter than the ground. Those not in use wait under it. */
static Stage stage;
static int scenery;
static int body;
static int wheel;
static int take;

static int add_box(MaterialId material) {
    InstanceDesc box = {.transform = glms_mat4_identity(), .material = material};
    return world_add_instance(stage.world, &box);
}

static int open_stage(void **state) {
    stage_group_setup(state);
    Model *lamp = box_model((ModelMaterial){.emissive = v3(40, 40, 40), .roughness = 1});
    stage = stage_open(&(StageDesc){.renderer = LENS, .model = lamp});
    scenery = add_box(MATERIAL_SCENERY);
    body = add_box(MATERIAL_BODY);
    wheel = add_box(MATERIAL_WHEEL);
    return 0;
}

static int close_stage(void **state) {
    stage_close(stage);
    return stage_group_teardown(state);
}

/* A cube, by its middle's way from the stage's spot. */
static void place(int box, Vec3 middle, float side_m) {
    Vec3 foot = v3_add_scaled(v3_add(stage_spot(), middle), V3_UP, -side_m / 2);
    Mat4 transform = glms_scale_uni(glms_translate_make(foot), side_m / 2);
    world_move_instance(stage.world, box, transform, false);
}

static void clear_stage(void) {
    place(scenery, v3(0, -50, 0), 1);
    place(body, v3(0, -50, 0), 1);
    place(wheel, v3(0, -50, 0), 1);
    take++;
}

static Image shoot(RenderCamera camera, float time_s) {
    camera.take = take;
    world_set_time(stage.world, time_s, v3_unit(v3(0.3f, 1, 0.2f)));
    return stage_shoot(stage, camera, WIDTH, HEIGHT);
}

static RenderCamera above(float x_m) {
    return camera_above(v3_add(stage_spot(), v3(x_m, 0, 0)), HEIGHT * PIXEL_M);
}

static int bright_along(const Image *image, int x, int y, int step_x, int step_y) {
    int count = 0;
    for (; x < WIDTH && y < HEIGHT; x += step_x, y += step_y) {
        count += pixel_at(image, x, y).b > BRIGHT;
    }
    return count;
}

static int bright_across(const Image *image) {
    return bright_along(image, 0, HEIGHT / 2, 1, 0);
}

/* By how much a box 20 pixels wide has grown. Several rows are read, as the blur is dithered. */
static int blur_pixels(const Image *image) {
    const int rows = 12;
    int columns = 0;
    for (int x = 0; x < WIDTH; x++) {
        bool bright = false;
        for (int row = 0; row < rows; row++) {
            bright |= pixel_at(image, x, (HEIGHT - rows) / 2 + row).b > BRIGHT;
        }
        columns += bright;
    }
    return columns - 20;
}

static int bright_down(const Image *image) {
    return bright_along(image, WIDTH / 2, 0, 0, 1);
}

static int count_changes(const Image *a, const Image *b, ViewRect rect) {
    int count = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            Colour first = pixel_at(a, x, y);
            Colour second = pixel_at(b, x, y);
            count += memcmp(&first, &second, sizeof first) != 0;
        }
    }
    return count;
}

static ViewRect middle_square(int side) {
    return (ViewRect){(WIDTH - side) / 2, (HEIGHT - side) / 2, side, side};
}

static const ViewRect WHOLE = {0, 0, WIDTH, HEIGHT};

/* A box 20 pixels wide comes to the middle of the picture, while the camera does too. */
static Image shoot_arrival(int box, float box_mps, RenderCamera camera, float camera_mps,
                           float step_s) {
    RenderCamera before = camera;
    before.pose.position.x -= camera_mps * step_s;
    clear_stage();
    place(box, v3(-box_mps * step_s, 1, 0), 20 * PIXEL_M);
    shoot(before, 0);
    place(box, v3(0, 1, 0), 20 * PIXEL_M);
    return shoot(camera, step_s);
}

static void a_blur_is_as_long_as_speed_times_shutter_at_any_frame_rate(void **state) {
    (void)state;
    const float rates_hz[] = {30, 240};
    const float speeds_mps[] = {72, 144};
    for (int i = 0; i < COUNT_OF(rates_hz) * COUNT_OF(speeds_mps); i++) {
        float step_s = 1 / rates_hz[i % 2];
        float speed_mps = speeds_mps[i / 2];
        float length_pixels = speed_mps * SHUTTER_S / PIXEL_M;
        Image passing = shoot_arrival(body, speed_mps, above(0), 0, step_s);
        Image passed = shoot_arrival(scenery, 0, above(0), speed_mps, step_s);
        assert_near(blur_pixels(&passing), length_pixels, 2);
        assert_near(blur_pixels(&passed), length_pixels, 2);
        assert_near(bright_down(&passing), 20, 2.5);
    }
}

static void a_short_blur_stays_sharp_across_its_way(void **state) {
    (void)state;
    Image passed = shoot_arrival(scenery, 0, above(0), 6 * PIXEL_M / SHUTTER_S, 1.0f / 60);
    assert_near(blur_pixels(&passed), 6, 1.5);
    assert_int_equal(bright_down(&passed), 20);
}

/* Seen from a height h at a speed v, ground that lies at a slope s moves down at v s^2 / h. */
static void ground_that_comes_nearer_streaks_alike_at_any_frame_rate(void **state) {
    (void)state;
    Error error;
    RendererDesc streaks = LENS;
    streaks.gl_loader = window_gl_function;
    streaks.channel = channel_named("streaks");
    assert_succeeds(renderer_configure(stage.renderer, &streaks, &error), &error);

    const float speed_mps = 40;
    const float slope = 0.5f;
    const float pixels_a_slope = HEIGHT / 2.0f / tanf(radians(30));
    const float levels_a_pixel = 127.5f / (HEIGHT * 0.05f);
    const float steps_s[] = {0.1f, 0.005f};
    for (int i = 0; i < COUNT_OF(steps_s); i++) {
        Vec3 eye = v3_add(stage_spot(), v3(0, 2, 0));
        RenderCamera camera = camera_looking(eye, v3_add(eye, v3(0, 0, 1)));
        RenderCamera before = camera;
        before.pose.position.z -= speed_mps * steps_s[i];
        clear_stage();
        shoot(before, 0);
        Image picture = shoot(camera, steps_s[i]);
        Colour streak = pixel_at(&picture, WIDTH / 2, HEIGHT / 2 + (int)(slope * pixels_a_slope));
        assert_near((127.5f - (float)streak.g) / levels_a_pixel,
                    speed_mps * square(slope) / 2 * SHUTTER_S * pixels_a_slope, 0.7);
    }
    streaks.channel = CHANNEL_FINAL;
    assert_succeeds(renderer_configure(stage.renderer, &streaks, &error), &error);
}

static void the_subject_and_wheels_stay_sharp_however_they_move(void **state) {
    (void)state;
    RenderCamera following = above(0);
    following.subject_pose = (Pose){stage_spot(), glms_quat_identity()};
    following.subject_bounds = (Box){v3(-1, 0, -1), v3(1, 2, 1)};
    RenderCamera elsewhere = following;
    elsewhere.subject_pose.position.z += 3;

    Image still = shoot_arrival(body, 0, following, 0, 1.0f / 60);
    Image followed = shoot_arrival(body, 100, following, 0, 1.0f / 60);
    Image rolling = shoot_arrival(wheel, 100, above(0), 0, 1.0f / 60);
    Image rival = shoot_arrival(body, 100, elsewhere, 0, 1.0f / 60);
    assert_int_equal(count_changes(&still, &followed, WHOLE), 0);
    assert_int_equal(count_changes(&still, &rolling, WHOLE), 0);
    assert_true(count_changes(&still, &rival, WHOLE) > 200);

    Image over_ground = shoot_arrival(body, 50, following, 150, 1.0f / 60);
    assert_int_equal(count_changes(&still, &over_ground, middle_square(20)), 0);
    assert_int_equal(bright_across(&over_ground), 20);
    assert_true(count_changes(&still, &over_ground, WHOLE) > WIDTH * HEIGHT / 4);
}

static void what_keeps_pace_does_not_smear_over_the_ground(void **state) {
    (void)state;
    Image picture = shoot_arrival(scenery, 150, above(0), 150, 1.0f / 60);
    assert_int_equal(bright_across(&picture), 20);
}

static void nothing_blurs_across_a_cut_or_in_a_pause(void **state) {
    (void)state;
    Image still = shoot_arrival(scenery, 0, above(0), 0, 1.0f / 60);
    shoot(above(2), 0.1f);
    take++;
    Image cut = shoot(above(0), 0.11f);
    shoot(above(2), 0.12f);
    Image paused = shoot(above(0), 0.12f);
    assert_int_equal(count_changes(&still, &cut, WHOLE), 0);
    assert_int_equal(count_changes(&still, &paused, WHOLE), 0);
}

#define EYE_M 20.0f
#define PIXELS_A_RADIAN 1000.0f

/* Straight down. */
static RenderCamera lens(float focus_m, float aperture_m) {
    RenderCamera camera = camera_looking(v3_add_scaled(stage_spot(), V3_UP, EYE_M), stage_spot());
    camera.fov_rad = 2 * atanf(HEIGHT / 2.0f / PIXELS_A_RADIAN);
    camera.focus_m = focus_m;
    camera.aperture_m = aperture_m;
    return camera;
}

/* With its top at that distance from the lens. */
static Image shoot_box(RenderCamera camera, float distance_m, float side_pixels) {
    float side_m = side_pixels * distance_m / PIXELS_A_RADIAN;
    clear_stage();
    place(scenery, v3(0, EYE_M - distance_m - side_m / 2, 0), side_m);
    return shoot(camera, 0);
}

static void a_lamp_spreads_into_the_circle_of_a_thin_lens(void **state) {
    (void)state;
    static const struct {
        float focus_m, aperture_m, distance_m;
    } CASES[] = {{5, 0.1f, 19.9f}, {5, 0.06f, 19.9f}, {20, 0.15f, 7}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        float circle_pixels = PIXELS_A_RADIAN * CASES[i].aperture_m *
                              fabsf(1 / CASES[i].focus_m - 1 / CASES[i].distance_m);
        RenderCamera camera = lens(CASES[i].focus_m, CASES[i].aperture_m);
        Image picture = shoot_box(camera, CASES[i].distance_m, 4);
        float diagonal = sqrtf(2) * (float)bright_along(&picture, 0, (HEIGHT - WIDTH) / 2, 1, 1);
        assert_near(bright_across(&picture), circle_pixels + 4, 2.5);
        assert_near(bright_down(&picture), circle_pixels + 4, 2.5);
        assert_near(diagonal, circle_pixels + 4, 2.5);
    }
}

static void what_is_in_focus_has_no_halo(void **state) {
    (void)state;
    Image pinhole = shoot_box(lens(5, 0), 5, 20);
    Image open = shoot_box(lens(5, 0.1f), 5, 20);
    assert_int_equal(count_changes(&pinhole, &open, middle_square(20)), 0);
    assert_true(count_changes(&pinhole, &open, WHOLE) > WIDTH * HEIGHT / 4);
    assert_int_equal(bright_across(&open), 20);
    assert_near(brightness_near(&open, WIDTH / 2 + 13, HEIGHT / 2, 2),
                brightness_near(&pinhole, WIDTH / 2 + 13, HEIGHT / 2, 2), 8);
}

static void a_view_of_one_pixel_can_have_both_blurs(void **state) {
    (void)state;
    for (int frame = 0; frame < 2; frame++) {
        world_set_time(stage.world, (float)frame / 60, V3_UP);
        Image picture = stage_shoot(stage, lens(5, 0.1f), 1, 1);
        assert_true(pixel_at(&picture, 0, 0).r > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blur_is_as_long_as_speed_times_shutter_at_any_frame_rate),
        cmocka_unit_test(a_short_blur_stays_sharp_across_its_way),
        cmocka_unit_test(the_subject_and_wheels_stay_sharp_however_they_move),
        cmocka_unit_test(what_keeps_pace_does_not_smear_over_the_ground),
        cmocka_unit_test(nothing_blurs_across_a_cut_or_in_a_pause),
        cmocka_unit_test(a_lamp_spreads_into_the_circle_of_a_thin_lens),
        cmocka_unit_test(what_is_in_focus_has_no_halo),
        cmocka_unit_test(a_view_of_one_pixel_can_have_both_blurs),
        cmocka_unit_test(ground_that_comes_nearer_streaks_alike_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, open_stage, close_stage);
}
