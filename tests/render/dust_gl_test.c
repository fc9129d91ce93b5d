#include "render/stage.h"

#include "render/effects/clumps.h"
#include "render/effects/marks.h"
#include "render/effects/puffs.h"
#include "render/effects/stones.h"

/* Odd, so that the dust's small picture does not fit it exactly. A metre is about 8 pixels. */
#define SIZE 65
#define MIDDLE (SIZE / 2)
#define VIEW_M 8.0f
#define BOX_HEIGHT_M 2.0f
#define BLUE v3(0, 0, 1)
#define WHITE v3(0.7f, 0.7f, 0.7f)

/* Its one frame is an evenly lit and evenly thick pixel. */
static Stage open_dusty(RendererDesc desc, Vec3 to_sun) {
    desc.particles = true;
    desc.antialias = ANTIALIAS_OFF;
    desc.quality = QUALITY_HIGH;
    Stage stage = stage_open(&(StageDesc){.renderer = desc, .to_sun = v3_unit(to_sun)});
    uint8_t pixel[] = {128, 128, 128, 255};
    SpriteAtlas atlas = {scratch_path("dust.png"), 1, 1};
    Error error;
    assert_succeeds(image_save_png(&(Image){pixel, 1, 1}, atlas.path, &error) &&
                        world_load_puff_atlas(stage.world, &atlas, &error),
                    &error);
    return stage;
}

static Vec3 by_spot(float x_m, float y_m, float z_m) {
    return v3_add(stage_spot(), v3(x_m, y_m, z_m));
}

static Puff puff_at(Vec3 centre, float radius_m, Vec3 colour) {
    return (Puff){
        .centre = centre, .radius_m = radius_m, .colour = colour, .thickness = 3, .floor_m = -100};
}

static Image shoot(Stage stage, RenderCamera camera, const Puff *puffs, int count) {
    static PuffList list;
    for (list.count = 0; list.count < count; list.count++) {
        list.all[list.count] = puffs[list.count];
    }
    world_show_puffs(stage.world, &list);
    return stage_shoot(stage, camera, SIZE, SIZE);
}

/* From above, +X is to the left. */
static int column_of(float x_m) {
    return (int)(SIZE * (0.5f - x_m / VIEW_M));
}

static float brightness_at(Image image, float x_m) {
    return brightness_near(&image, column_of(x_m), MIDDLE, 1);
}

static int blueness_at(Image image, int x, int y) {
    const uint8_t *pixel = image_texel(&image, x, y);
    return pixel[IMAGE_BLUE] - pixel[IMAGE_RED];
}

static void dust_in_a_shadow_is_darker(void **state) {
    (void)state;
    Stage stage = open_dusty((RendererDesc){.shadows = true}, v3(1, 0.4f, 0));
    stage_add(stage, stage_spot());
    Puff puffs[] = {puff_at(by_spot(2, 0.8f, 0), 0.5f, WHITE),
                    puff_at(by_spot(-2, 0.8f, 0), 0.5f, WHITE)};
    puffs[0].thickness = puffs[1].thickness = 1;
    puffs[0].centre.z += 2; /* so that neither shades the other */
    Image image = shoot(stage, camera_above(stage_spot(), VIEW_M), puffs, 2);
    float lit = brightness_near(&image, column_of(2), column_of(2), 1);
    assert_true(brightness_at(image, -2) < 0.75f * lit);
    stage_close(stage);
}

static void dust_shades_the_dust_and_the_ground_behind_it(void **state) {
    (void)state;
    Stage stage = open_dusty((RendererDesc){.shadows = true}, v3(1, 1, 0));
    RenderCamera camera = camera_above(stage_spot(), VIEW_M);
    Puff puffs[] = {puff_at(by_spot(2, 4, 0), 1.2f, WHITE),
                    puff_at(by_spot(-1, 1, 0), 0.5f, WHITE)};
    Image bare = shoot(stage, camera, NULL, 0);
    Image shaded = shoot(stage, camera, puffs, 1);
    assert_true(brightness_at(shaded, -2) < 0.85f * brightness_at(bare, -2));
    assert_true(brightness_at(shoot(stage, camera, puffs, 2), -1) <
                0.92f * brightness_at(shoot(stage, camera, &puffs[1], 1), -1));
    stage_close(stage);
}

static void dust_glows_against_the_sun(void **state) {
    (void)state;
    Stage stage = open_dusty((RendererDesc){0}, v3(1, 0.35f, 0));
    Puff puff = puff_at(by_spot(0, 20, 0), 0.3f, v3(0.2f, 0.2f, 0.2f));
    Vec3 ways[] = {v3_unit(v3(1, 0.35f, 0)), v3(0, 0, 1)};
    float brightnesses[COUNT_OF(ways)];
    for (int i = 0; i < COUNT_OF(ways); i++) {
        RenderCamera camera = camera_looking(v3_add_scaled(puff.centre, ways[i], -4), puff.centre);
        camera.ortho_height_m = 0.3f; /* it fills the view, and with it the exposure */
        brightnesses[i] = brightness_at(shoot(stage, camera, &puff, 1), 0);
    }
    assert_true(brightnesses[0] > brightnesses[1] + 5);
    stage_close(stage);
}

static void no_dust_shows_on_a_nearer_box_even_at_its_edge(void **state) {
    (void)state;
    Stage stage = open_dusty((RendererDesc){0}, v3(0, 1, 1));
    stage_add(stage, by_spot(0, 4, 0));
    RenderCamera camera = camera_looking(by_spot(0.3f, 5, -6), by_spot(0, 5, 0));
    Puff puff = puff_at(by_spot(0, 5, 16), 7, BLUE);
    puff.thickness = 20;
    Image bare = shoot(stage, camera, NULL, 0);
    Image dusty = shoot(stage, camera, &puff, 1);
    stage_close(stage);

    stage = open_dusty((RendererDesc){.channel = CHANNEL_MATERIAL}, V3_UP);
    stage_add(stage, by_spot(0, 4, 0));
    Image materials = shoot(stage, camera, NULL, 0);
    int box_pixels = 0;
    for (int x = MIDDLE - 13; x <= MIDDLE + 13; x++) {
        bool on_box = shows_material(pixel_at(&materials, x, MIDDLE), MATERIAL_SCENERY);
        int gain = blueness_at(dusty, x, MIDDLE) - blueness_at(bare, x, MIDDLE);
        assert_between(gain, on_box ? -15 : 40, on_box ? 15 : 2 * UINT8_MAX);
        box_pixels += on_box;
    }
    assert_between(box_pixels, 18, 24);
    stage_close(stage);
}

static void a_puff_fades_as_it_sinks_into_the_ground(void **state) {
    (void)state;
    Stage stage = open_dusty((RendererDesc){0}, v3(0, 1, 1));
    RenderCamera camera = camera_above(stage_spot(), VIEW_M);
    const float heights_m[] = {-0.7f, -0.3f, 0.1f, 0.7f};
    int bare = blueness_at(shoot(stage, camera, NULL, 0), MIDDLE, MIDDLE);
    int gains[COUNT_OF(heights_m)];
    for (int i = 0; i < COUNT_OF(heights_m); i++) {
        Puff puff = puff_at(by_spot(0, heights_m[i], 0), 1, BLUE);
        puff.thickness = 1;
        gains[i] = blueness_at(shoot(stage, camera, &puff, 1), MIDDLE, MIDDLE) - bare;
    }
    assert_int_equal(gains[0], 0);
    assert_between(gains[1], 0.15 * gains[3], 0.6 * gains[3]);
    assert_between(gains[2], gains[1] + 10, 0.9 * gains[3]);
    stage_close(stage);
}

static void draw_mark(Marks *marks, float x_m, float height_m) {
    MarkPen pen = {0};
    for (int z_m = -5; z_m <= 5; z_m++) {
        MarkNode node = {.centre = by_spot(x_m, height_m, (float)z_m),
                         .along_m = (float)z_m,
                         .to_edge_m = v3(0.6f, 0, 0),
                         .look = {255, 150, 0, 0}};
        marks_draw_to(marks, &pen, &node);
    }
}

static void marks_darken_only_the_ground_and_many_no_more_than_one(void **state) {
    (void)state;
    Stage stage = open_dusty((RendererDesc){.channel = CHANNEL_BASE_COLOUR}, V3_UP);
    stage_add(stage, by_spot(0, 0.03f - BOX_HEIGHT_M, 0));
    RenderCamera camera = camera_above(stage_spot(), VIEW_M);
    Image bare = shoot(stage, camera, NULL, 0);

    Marks *marks = ARENA_NEW(test_arena(), Marks);
    draw_mark(marks, 0, 0);
    draw_mark(marks, 2, -0.05f);
    for (int i = 0; i < 10; i++) {
        draw_mark(marks, -2, 0);
    }
    world_show_marks(stage.world, marks);
    Image marked = shoot(stage, camera, NULL, 0);

    /* 105/255 of the light is about 0.65 of an sRGB value. */
    assert_near(brightness_at(marked, 2) / brightness_at(bare, 2), 0.65, 0.04);
    assert_near(brightness_at(marked, -2) / brightness_at(bare, -2), 0.65, 0.04);
    assert_near(brightness_at(marked, 0), brightness_at(bare, 0), 0);
    assert_near(brightness_at(marked, 3.2f), brightness_at(bare, 3.2f), 0);
    stage_close(stage);
}

static void a_stone_is_solid_and_of_its_own_colour(void **state) {
    (void)state;
    Stage stage = open_dusty((RendererDesc){.channel = CHANNEL_BASE_COLOUR}, V3_UP);
    static StoneList stones = {.count = 1};
    stones.all[0] =
        (Stone){.centre = by_spot(0, 1, 0), .radius_m = 0.5f, .colour = BLUE, .axis = V3_UP};
    world_show_stones(stage.world, &stones);
    Image image = shoot(stage, camera_above(stage_spot(), VIEW_M), NULL, 0);
    assert_int_equal(blueness_at(image, MIDDLE, MIDDLE), 255);
    assert_true(blueness_at(image, column_of(0.8f), MIDDLE) < 0);
    stage_close(stage);
}

static int pixels_of_clump(Stage stage, float fullness, float wetness) {
    static ClumpList clumps = {.count = 1};
    clumps.all[0] = (Clump){.centre = by_spot(0, 1, 0),
                            .radius_m = 1,
                            .stretch_m = v3(1, 0, 0),
                            .fullness = fullness,
                            .colour = BLUE,
                            .wetness = wetness};
    world_show_clumps(stage.world, &clumps);
    Image image = shoot(stage, camera_above(stage_spot(), VIEW_M), NULL, 0);
    int count = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        count += blueness_at(image, i % image.width, i / image.width) > 0;
    }
    assert_true(blueness_at(image, column_of(2.5f), MIDDLE) < 0);
    return count;
}

static void a_clump_wet_or_dry_thins_to_nothing_as_it_empties(void **state) {
    (void)state;
    Stage stage = open_dusty((RendererDesc){.channel = CHANNEL_BASE_COLOUR}, V3_UP);
    for (int wet = 0; wet <= 1; wet++) {
        int full = pixels_of_clump(stage, 1, (float)wet);
        assert_between(pixels_of_clump(stage, 0.6f, (float)wet), 1, 0.8 * full);
        assert_int_equal(pixels_of_clump(stage, 0, (float)wet), 0);
    }
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dust_in_a_shadow_is_darker),
        cmocka_unit_test(dust_shades_the_dust_and_the_ground_behind_it),
        cmocka_unit_test(dust_glows_against_the_sun),
        cmocka_unit_test(no_dust_shows_on_a_nearer_box_even_at_its_edge),
        cmocka_unit_test(a_puff_fades_as_it_sinks_into_the_ground),
        cmocka_unit_test(marks_darken_only_the_ground_and_many_no_more_than_one),
        cmocka_unit_test(a_stone_is_solid_and_of_its_own_colour),
        cmocka_unit_test(a_clump_wet_or_dry_thins_to_nothing_as_it_empties),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
