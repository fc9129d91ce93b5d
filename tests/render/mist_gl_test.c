#include "render/stage.h"

/* Odd, so that the small picture does not fit it exactly. */
#define SIZE 65
#define MIDDLE (SIZE / 2)
#define HIGH_UP_M 300.0f /* where there is nothing but air */
#define DEPTH_M 25.0f
#define LOW_SUN v3(1, 0.05f, 0)

static Track track;

static Stage open_stage(RenderQuality quality) {
    track = *stage_track();
    track.sky.mist_floor_m = HIGH_UP_M;
    track.sky.mist_depth_m = DEPTH_M;
    RendererDesc desc = {.quality = quality, .channel = CHANNEL_LIGHT, .shadows = true};
    return stage_open(&(StageDesc){.renderer = desc, .track = &track, .to_sun = LOW_SUN});
}

static void add_box(Stage stage, Vec3 middle, Vec3 half_size) {
    Mat4 transform = glms_translate_make(v3_add_scaled(middle, V3_UP, -half_size.y));
    world_add_instance(stage.world, &(InstanceDesc){.transform = glms_scale(transform, half_size),
                                                    .material = MATERIAL_BODY});
}

/* The green light that is seen along +Z from a height. */
static float light_seen(Stage stage, float height_m, float mist) {
    static int takes;
    track.sky.mist = mist;
    RenderCamera camera = camera_looking(v3(0, height_m, 0), v3(0, height_m, 1));
    camera.take = ++takes;
    Image image = stage_shoot(stage, camera, SIZE, SIZE);
    Colour middle = pixel_at(&image, MIDDLE, MIDDLE);
    float share = linear_of_srgb((float)middle.g / UINT8_MAX);
    return share / (1 - share);
}

/* Mist that lets a share through adds (1 - share) of what it would if it were opaque. */
static float share_let_through(Stage stage, float height_m) {
    const float opaque = 100;
    float clear = light_seen(stage, height_m, 0);
    float added = light_seen(stage, height_m, 1) - clear;
    return 1 - added / (light_seen(stage, height_m, opaque) - clear);
}

static void a_mist_of_one_hides_half_at_200_m_and_thins_with_height(void **state) {
    (void)state;
    Stage stage = open_stage(QUALITY_LOW);
    add_box(stage, v3(0, HIGH_UP_M, 201), v3(60, 60, 1));
    assert_between(share_let_through(stage, HIGH_UP_M), 0.45, 0.55);
    assert_between(share_let_through(stage, HIGH_UP_M - DEPTH_M), 0.45, 0.55);
    float thinned = powf(0.5f, expf(-1));
    assert_between(share_let_through(stage, HIGH_UP_M + DEPTH_M), thinned - 0.05, thinned + 0.05);
    stage_close(stage);
}

/* A slab that is out of sight, towards the sun, shades the upper line of sight and not the lower.
 */
static void mist_is_darker_in_a_shadow(void **state) {
    (void)state;
    const float thick = 8;
    const float shaded_m = HIGH_UP_M - 10;
    const float sunlit_m = HIGH_UP_M - 30;
    Stage stage = open_stage(QUALITY_HIGH);
    add_box(stage, v3(0, HIGH_UP_M, 61), v3(60, 60, 1));
    float open = light_seen(stage, shaded_m, thick);
    float below = light_seen(stage, sunlit_m, thick);

    add_box(stage, v3(20, shaded_m, 28), v3(1, 6, 30));
    assert_between(light_seen(stage, shaded_m, thick) / open, 0.1, 0.7);
    assert_between(light_seen(stage, sunlit_m, thick) / below, 0.95, 1.05);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mist_of_one_hides_half_at_200_m_and_thins_with_height),
        cmocka_unit_test(mist_is_darker_in_a_shadow),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
