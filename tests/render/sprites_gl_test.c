#include "render/stage.h"

#include "render/sprites.h"

#include <string.h>

#define SIZE 48
#define MIDDLE (SIZE / 2)
#define VIEW_M 6.0f
#define BOX_HEIGHT_M 2.0f

enum {
    RED,
    GREEN,
    BLUE,
    FRAMES
};

/* Each frame is one opaque pixel. */
static const char *atlas_file(void) {
    uint8_t pixels[FRAMES][4] = {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}};
    const char *path = scratch_path("atlas.png");
    Error error;
    assert_succeeds(image_save_png(&(Image){&pixels[0][0], FRAMES, 1}, path, &error), &error);
    return path;
}

static Stage open_with_atlas(void) {
    Stage stage =
        stage_open(&(StageDesc){.renderer = {.particles = true, .antialias = ANTIALIAS_OFF}});
    Error error;
    SpriteAtlas atlas = {atlas_file(), FRAMES, 1};
    assert_succeeds(world_load_sprite_atlas(stage.world, &atlas, &error), &error);
    return stage;
}

static Vec3 over_spot(float height_m) {
    return v3_add_scaled(stage_spot(), V3_UP, height_m);
}

static Sprite sprite_at(float height_m, float frame) {
    return (Sprite){.centre = over_spot(height_m),
                    .radius_m = 0.5f,
                    .glow = v3(1, 1, 1),
                    .opacity = 1,
                    .frame = frame};
}

static Image shoot(Stage stage, RenderCamera camera, const Sprite *sprites, int count) {
    static SpriteList list;
    list.count = 0;
    for (int i = 0; i < count; i++) {
        sprite_list_add(&list, &sprites[i]);
    }
    world_set_sprites(stage.world, &list);
    return stage_shoot(stage, camera, SIZE, SIZE);
}

static const uint8_t *middle_of(Image image) {
    return &image.pixels[(MIDDLE * SIZE + MIDDLE) * 4];
}

static int count_changes(Image a, Image b) {
    int count = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        count += memcmp(&a.pixels[i * 4], &b.pixels[i * 4], 4) != 0;
    }
    return count;
}

static void each_view_has_its_nearest_sprite_on_top_for_one_draw_call(void **state) {
    (void)state;
    Stage stage = open_with_atlas();
    Sprite sprites[] = {sprite_at(3, GREEN), sprite_at(3, RED), sprite_at(3, BLUE)};
    sprites[0].centre.z -= 0.01f;
    sprites[1].centre.z += 2;
    RenderCamera south = camera_looking(v3_add(over_spot(3), v3(0, 0, -9)), over_spot(3));
    RenderCamera north = camera_looking(v3_add(over_spot(3), v3(0, 0, 9)), over_spot(3));

    assert_true(middle_of(shoot(stage, south, sprites, 3))[GREEN] > 200);
    assert_true(middle_of(shoot(stage, north, sprites, 3))[RED] > 200);
    int draw_calls = renderer_stats(stage.renderer).draw_calls;
    shoot(stage, north, NULL, 0);
    assert_int_equal(renderer_stats(stage.renderer).draw_calls, draw_calls - 1);
    stage_close(stage);
}

static void a_sprite_fades_as_it_sinks_into_a_box_and_then_is_hidden(void **state) {
    (void)state;
    Stage stage = open_with_atlas();
    stage_add(stage, stage_spot());
    RenderCamera camera = camera_above(stage_spot(), VIEW_M);
    Sprite clear = sprite_at(BOX_HEIGHT_M + 0.6f, BLUE);
    Sprite half_sunk = sprite_at(BOX_HEIGHT_M, BLUE);
    Sprite sunk = sprite_at(BOX_HEIGHT_M - 0.6f, BLUE);

    Image bare = shoot(stage, camera, NULL, 0);
    int covered_red = middle_of(shoot(stage, camera, &clear, 1))[RED];
    assert_between(covered_red, 0, 10);
    assert_between(middle_of(shoot(stage, camera, &half_sunk, 1))[RED], covered_red + 20,
                   middle_of(bare)[RED] - 20);
    assert_int_equal(count_changes(bare, shoot(stage, camera, &sunk, 1)), 0);
    stage_close(stage);
}

static void a_sprite_fades_out_before_the_eye_reaches_it(void **state) {
    (void)state;
    Stage stage = open_with_atlas();
    Sprite sprite = sprite_at(3, RED);
    int greens[3];
    const float distances_m[] = {2, 0.9f, 0.6f};
    RenderCamera camera;
    for (int i = 0; i < COUNT_OF(greens); i++) {
        camera = camera_looking(v3_add(sprite.centre, v3(0, 0, -distances_m[i])), sprite.centre);
        greens[i] = middle_of(shoot(stage, camera, &sprite, 1))[GREEN];
    }
    assert_int_equal(greens[2], middle_of(shoot(stage, camera, NULL, 0))[GREEN]);
    assert_between(greens[1], greens[0] + 20, greens[2] - 20);
    stage_close(stage);
}

/* A metre is 8 pixels, and a half length of hypot(0.5, 1.2) is 1.3 m. */
static void a_stretched_sprite_is_long_from_the_side_and_round_from_its_end(void **state) {
    (void)state;
    Stage stage = open_with_atlas();
    RenderCamera camera = camera_above(stage_spot(), VIEW_M);
    Image bare = shoot(stage, camera, NULL, 0);
    Sprite sprite = sprite_at(3, BLUE);
    sprite.stretch_m = v3(1.2f, 0, 0);
    assert_near(count_changes(bare, shoot(stage, camera, &sprite, 1)), 8 * 2.6 * 8, 8);
    sprite.stretch_m = v3(0, 1.2f, 0);
    assert_int_equal(count_changes(bare, shoot(stage, camera, &sprite, 1)), 8 * 8);
    stage_close(stage);
}

static void a_fraction_of_a_frame_blends_in_the_next(void **state) {
    (void)state;
    Stage stage = open_with_atlas();
    Sprite sprite = sprite_at(3, RED + 0.5f);
    const uint8_t *pixel = middle_of(shoot(stage, camera_above(stage_spot(), VIEW_M), &sprite, 1));
    assert_between(pixel[RED], 150, 220);
    assert_near(pixel[GREEN], pixel[RED], 2);
    assert_between(pixel[BLUE], 0, 40);
    stage_close(stage);
}

static void an_atlas_that_does_not_fit_its_grid_is_refused_by_name(void **state) {
    (void)state;
    Stage stage = stage_open(&(StageDesc){0});
    Error error;
    assert_false(world_load_sprite_atlas(stage.world, &(SpriteAtlas){atlas_file(), 2, 1}, &error));
    assert_contains(error.message, "atlas.png: 3x1 pixels do not divide into 2 columns");
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_view_has_its_nearest_sprite_on_top_for_one_draw_call),
        cmocka_unit_test(a_sprite_fades_as_it_sinks_into_a_box_and_then_is_hidden),
        cmocka_unit_test(a_sprite_fades_out_before_the_eye_reaches_it),
        cmocka_unit_test(a_stretched_sprite_is_long_from_the_side_and_round_from_its_end),
        cmocka_unit_test(a_fraction_of_a_frame_blends_in_the_next),
        cmocka_unit_test(an_atlas_that_does_not_fit_its_grid_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
