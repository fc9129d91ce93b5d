#include "render/stage.h"

#define SIZE 96
#define MIDDLE (SIZE / 2)

static Stage open_lit(RenderQuality quality, Vec3 to_sun) {
    RendererDesc renderer = {.quality = quality, .antialias = ANTIALIAS_OFF, .shadows = true};
    return stage_open(&(StageDesc){.renderer = renderer, .to_sun = to_sun});
}

static int add_floating(Stage stage, Mat4 transform) {
    return world_add_instance(stage.world,
                              &(InstanceDesc){.transform = transform, .material = MATERIAL_BODY});
}

static float column_brightness(const Image *image, int x) {
    float sum = 0;
    for (int y = 0; y < image->height; y++) {
        sum += brightness_near(image, x, y, 0);
    }
    return sum / (float)image->height;
}

/* The width over which the edge of a box's shadow goes from a fifth lit to four fifths. The sun is
 * 45 degrees up, and the edge that casts it runs along Z, `height_m` above the road. */
static float penumbra_m(float height_m) {
    const float view_m = 0.8f;
    const float eye_m = 5;
    Stage stage = open_lit(QUALITY_ULTRA, v3(1, 1, 0));
    RenderCamera camera = camera_looking(v3_add(stage_spot(), v3(-0.01f, eye_m, 0)), stage_spot());
    camera.pose.rotation = camera_above(stage_spot(), 1).pose.rotation;
    camera.fov_rad = 2 * atanf(view_m / 2 / eye_m);
    Image bare = stage_shoot(stage, camera, SIZE, SIZE);
    add_floating(stage,
                 glms_translate_make(v3_add(stage_spot(), v3(height_m + 1, height_m - 2, 0))));
    Image shaded = stage_shoot(stage, camera, SIZE, SIZE);
    stage_close(stage);

    float darkest = column_brightness(&shaded, 0) / column_brightness(&bare, 0);
    float lightest = column_brightness(&shaded, SIZE - 1) / column_brightness(&bare, SIZE - 1);
    assert_between(darkest / lightest, 0.1, 0.8);
    int between = 0;
    for (int x = 0; x < SIZE; x++) {
        float lit =
            ramp(darkest, lightest, column_brightness(&shaded, x) / column_brightness(&bare, x));
        between += lit > 0.2f && lit < 0.8f;
    }
    return (float)between * view_m / SIZE;
}

static void a_penumbra_widens_with_the_blockers_distance(void **state) {
    (void)state;
    float near_m = penumbra_m(1);
    float middling_m = penumbra_m(4);
    float far_m = penumbra_m(12);
    print_message("penumbrae from 1, 4 and 12 m up: %.3f, %.3f and %.3f m\n", near_m, middling_m,
                  far_m);
    assert_between(near_m, 0, 0.035);
    assert_between(middling_m, 1.8 * near_m, 0.12);
    assert_between(far_m / middling_m, 2, 4);
}

/* The camera moves by whole pixels, but by odd fractions of a shadow's texel. */
static void a_shadow_stays_put_as_the_camera_moves(void **state) {
    (void)state;
    const float view_m = 6;
    const float eye_m = 40;
    Stage stage = open_lit(QUALITY_LOW, v3(1, 1, 0.37f));
    add_floating(stage, glms_translate_make(v3_add(stage_spot(), v3(3.5f, 1, 1.5f))));
    float first = 0;
    for (int step = 0; step < 8; step++) {
        Vec3 below = v3_add(stage_spot(), v3((float)step * view_m / SIZE, 0, 0));
        RenderCamera camera = camera_looking(v3_add_scaled(below, V3_UP, eye_m), below);
        camera.fov_rad = 2 * atanf(view_m / 2 / eye_m);
        Image image = stage_shoot(stage, camera, SIZE, SIZE);

        /* Over the edge that the box's top casts, at X = -0.5 m. */
        int edge_x = MIDDLE + (int)(0.5f * SIZE / view_m) + step;
        float lit = brightness_near(&image, edge_x + 12, MIDDLE, 3);
        float edge = brightness_near(&image, edge_x, MIDDLE, 3) / lit;
        first = step == 0 ? edge : first;
        assert_between(edge / (brightness_near(&image, edge_x - 12, MIDDLE, 3) / lit), 1.1, 5);
        assert_near(edge, first, 0.012);
    }
    stage_close(stage);
}

static void the_lands_shadow_follows_a_moving_sun(void **state) {
    (void)state;
    const float view_m = 30;
    const Vec3 suns[] = {v3(1.2f, 1, 0.7f), v3(1.45f, 1, -2), v3(1.1f, 1, 2), v3(1.4f, 1, 0)};
    Stage stage = open_lit(QUALITY_LOW, v3(-1, 1, 0));
    for (int i = 0; i < COUNT_OF(suns); i++) {
        world_set_time(stage.world, 0, v3_unit(suns[i]));
        Vec3 tip = v3(STAGE_RIDGE_X_M - STAGE_RIDGE_HEIGHT_M * suns[i].x, 0, 0);
        Image image = stage_shoot(stage, camera_above(tip, view_m), SIZE, SIZE);
        int apart = (int)(4 * SIZE / view_m);
        float lit = column_brightness(&image, MIDDLE + 2 * apart);
        assert_between(column_brightness(&image, MIDDLE + apart) / lit, 0.85, 1.15);
        assert_between(column_brightness(&image, MIDDLE - apart) / lit, 0.1, 0.8);
    }
    stage_close(stage);
}

/* Across where the ridge's shadow ends under a sun that throws it 1.2 times the ridge's height. */
static float brightness_at_tip(Stage stage, float throw_share) {
    const int size = 16;
    world_set_time(stage.world, 0, v3_unit(v3(throw_share, 1, 0)));
    Vec3 tip = v3(STAGE_RIDGE_X_M - STAGE_RIDGE_HEIGHT_M * 1.2f, 0, 0);
    Image image = stage_shoot(stage, camera_above(tip, 6), size, size);
    return brightness_near(&image, size / 2, size / 2, size / 2 - 1);
}

static void the_lands_shadow_keeps_up_with_a_creeping_sun(void **state) {
    (void)state;
    const int steps = 60;
    const float from = 1.185f;
    const float to = 1.215f;
    Stage stage = open_lit(QUALITY_LOW, v3(-1, 1, 0));
    float jumped = brightness_at_tip(stage, to);
    float before = brightness_at_tip(stage, from);
    float crept = before;
    for (int i = 1; i <= steps; i++) {
        crept = brightness_at_tip(stage, lerp(from, to, (float)i / (float)steps));
    }
    assert_true(jumped < 0.96f * before);
    assert_between((crept - before) / (jumped - before), 0.7, 1.05);
    stage_close(stage);
}

/* A box's side from 5 m away, with the road running up to its foot across the middle. */
static Image occlusion_by_box(bool ssao) {
    RendererDesc renderer = {.quality = QUALITY_HIGH, .channel = CHANNEL_OCCLUSION, .ssao = ssao};
    Stage stage = stage_open(&(StageDesc){.renderer = renderer});
    add_floating(stage, glms_translate_make(v3_add(stage_spot(), v3(0, 0, 1))));
    RenderCamera camera = camera_looking(v3_add(stage_spot(), v3(0, 3, -4)), stage_spot());
    Image image = stage_shoot(stage, camera, 2 * SIZE, 2 * SIZE);
    stage_close(stage);
    return image;
}

static void a_crease_is_occluded_and_open_faces_are_not(void **state) {
    (void)state;
    Image with = occlusion_by_box(true);
    Image without = occlusion_by_box(false);
    const struct {
        int x, y;
        float least, most;
    } spots[] = {
        {SIZE, SIZE + 3, 0.4f, 0.85f},    /* the road at its foot */
        {SIZE, SIZE - 4, 0.4f, 0.85f},    /* the box just above that */
        {SIZE, SIZE + 70, 0.94f, 1},      /* the open road */
        {SIZE, SIZE - 55, 0.98f, 1},      /* the box's upper part */
        {SIZE + 50, SIZE - 70, 0.92f, 1}, /* the road far behind its edge */
    };
    for (int i = 0; i < COUNT_OF(spots); i++) {
        assert_between(brightness_near(&with, spots[i].x, spots[i].y, 2) /
                           brightness_near(&without, spots[i].x, spots[i].y, 2),
                       spots[i].least, spots[i].most);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_penumbra_widens_with_the_blockers_distance),
        cmocka_unit_test(a_shadow_stays_put_as_the_camera_moves),
        cmocka_unit_test(the_lands_shadow_follows_a_moving_sun),
        cmocka_unit_test(the_lands_shadow_keeps_up_with_a_creeping_sun),
        cmocka_unit_test(a_crease_is_occluded_and_open_faces_are_not),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
