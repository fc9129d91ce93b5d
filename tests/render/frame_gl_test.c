#include "render/stage.h"

#include "render/gpu.h"

#include <string.h>

#define WIDTH 120
#define HEIGHT 70

static RenderCamera camera_round_box(int view, float drift_m) {
    Vec3 offset = v3_scale(v3_from_heading((float)view * 1.7f), 6 + drift_m);
    offset.y = 2 + (float)view;
    return camera_looking(v3_add(stage_spot(), offset), v3_add(stage_spot(), V3_UP));
}

static ViewRect quarter(int view) {
    return (ViewRect){view % 2 * WIDTH, view / 2 * HEIGHT, WIDTH, HEIGHT};
}

/* Two frames are drawn, so that history counts. */
static Image shoot_quarters(Stage stage, int first, int count) {
    for (int frame = 0; frame < 2; frame++) {
        renderer_begin(stage.renderer, (PixelSize){2 * WIDTH, 2 * HEIGHT});
        for (int view = 0; view < count; view++) {
            RenderCamera camera = camera_round_box(first + view, 0.2f * (float)frame);
            renderer_draw_view(stage.renderer, stage.world, view, &camera, quarter(first + view));
        }
        renderer_end(stage.renderer);
    }
    return renderer_read(stage.renderer, test_arena());
}

static void check_split_against_alone(RenderChannel channel) {
    Stage stage = stage_open(&(StageDesc){.renderer = {.channel = channel, .shadows = true}});
    stage_add(stage, stage_spot());
    Image split = shoot_quarters(stage, 0, RENDER_MOST_VIEWS);
    for (int view = 0; view < RENDER_MOST_VIEWS; view++) {
        Image alone = shoot_quarters(stage, view, 1);
        ViewRect rect = quarter(view);
        for (int y = rect.y; y < rect.y + HEIGHT; y++) {
            assert_memory_equal(image_texel(&alone, rect.x, y), image_texel(&split, rect.x, y),
                                WIDTH * 4);
        }
    }
    stage_close(stage);
}

static void a_view_in_a_split_frame_matches_the_same_camera_alone(void **state) {
    (void)state;
    check_split_against_alone(CHANNEL_FINAL);
    check_split_against_alone(CHANNEL_VELOCITY);
}

static void any_size_and_scale_is_safe(void **state) {
    (void)state;
    const PixelSize sizes[] = {{0, 0}, {1, 1}, {333, 2}, {3, 211}, {0, 50}, {WIDTH, HEIGHT}};
    const float scales[] = {0.25f, 2};
    for (int i = 0; i < COUNT_OF(scales); i++) {
        Stage stage = stage_open(&(StageDesc){.renderer = {.scale = scales[i], .shadows = true}});
        Image image = {0};
        for (int j = 0; j < COUNT_OF(sizes); j++) {
            image = stage_shoot(stage, camera_round_box(0, 0), sizes[j].width, sizes[j].height);
            renderer_present(stage.renderer);
        }
        stage_close(stage);
        assert_between(brightness_near(&image, WIDTH - 2, HEIGHT - 2, 1), 40, 200);
    }
}

static void the_overlay_blends_by_coverage_from_the_top_left(void **state) {
    (void)state;
    uint8_t atlas[] = {255, 0, 0, 128};
    Colour orange = {255, 128, 0, 255};
    DrawVertex vertices[] = {
        {v2(0, 0), v2(0.5f, 0.5f), orange},   {v2(20, 0), v2(0.5f, 0.5f), orange},
        {v2(0, 20), v2(0.5f, 0.5f), orange},  {v2(40, 30), v2(1.5f, 1.5f), orange},
        {v2(40, 10), v2(1.5f, 1.5f), orange}, {v2(20, 30), v2(1.5f, 1.5f), orange},
    };
    DrawList list = {vertices, COUNT_OF(vertices), atlas, 2, .atlas_revision = 1};

    Stage stage = stage_open(&(StageDesc){0});
    Image images[2];
    for (int i = 0; i < COUNT_OF(images); i++) {
        renderer_begin(stage.renderer, (PixelSize){40, 30});
        renderer_draw_overlay(stage.renderer, &list);
        renderer_end(stage.renderer);
        images[i] = renderer_read(stage.renderer, test_arena());
        atlas[0] = 64;
        list.atlas_revision++;
    }
    stage_close(stage);

    assert_int_equal(pixel_at(&images[0], 2, 2).g, 128);
    assert_near(pixel_at(&images[0], 37, 27).r, 128, 1);
    assert_int_equal(pixel_at(&images[0], 37, 27).a, 255);
    assert_int_equal(pixel_at(&images[0], 37, 2).r, 0);
    assert_near(pixel_at(&images[1], 2, 2).r, 64, 1);
}

/* More are shown in turn than are kept, and each is followed by a triangle from the atlas. */
static void the_overlay_shows_each_photo_in_its_own_colours(void **state) {
    (void)state;
    const uint8_t atlas[] = {255};
    Colour white = {255, 255, 255, 255};
    Vec2 texel = v2(0.5f, 0.5f);
    DrawVertex vertices[] = {
        {v2(0, 0), texel, white},   {v2(20, 0), texel, white},  {v2(0, 20), texel, white},
        {v2(40, 30), texel, white}, {v2(40, 10), texel, white}, {v2(20, 30), texel, white},
    };
    Stage stage = stage_open(&(StageDesc){0});
    for (int i = 0; i < 3 * DRAW_MOST_PHOTOS; i++) {
        uint8_t red = (uint8_t)(1 + i % (DRAW_MOST_PHOTOS + 3));
        DrawPhoto photo = {{(uint8_t[]){red, 90, 0, 255}, 1, 1, .id = red}, .vertex_count = 3};
        DrawList list = {vertices, COUNT_OF(vertices), atlas, 1, 1, &photo, 1};
        renderer_begin(stage.renderer, (PixelSize){40, 30});
        renderer_draw_overlay(stage.renderer, &list);
        renderer_end(stage.renderer);
        Image image = renderer_read(stage.renderer, test_arena());
        assert_true(pixel_at(&image, 2, 2).r == red && pixel_at(&image, 2, 2).g == 90);
        assert_int_equal(pixel_at(&image, 37, 27).b, 255);
    }
    stage_close(stage);
}

/* Counts the pixels that are neither a glowing box nor the far darker road round it. */
static int count_blended_pixels(RenderAntialias antialias) {
    Model *lamp = box_model((ModelMaterial){.emissive = v3(50, 50, 50), .roughness = 1});
    lamp->nodes[0].to_model = glms_rotate_make(radians(10), V3_UP);
    Stage stage = stage_open(&(StageDesc){.renderer = {.antialias = antialias}, .model = lamp});
    stage_add(stage, stage_spot());
    Image image = stage_shoot(stage, camera_above(stage_spot(), 4), HEIGHT, HEIGHT);
    stage_close(stage);

    int count = 0;
    for (int i = 0; i < HEIGHT * HEIGHT; i++) {
        uint8_t blue = pixel_at(&image, i % HEIGHT, i / HEIGHT).b;
        count += blue > 140 && blue < 240;
    }
    return count;
}

static void fxaa_softens_a_slanted_edge(void **state) {
    (void)state;
    assert_in_range(count_blended_pixels(ANTIALIAS_OFF), 0, 10);
    assert_in_range(count_blended_pixels(ANTIALIAS_FXAA), 40, 280);
}

static RenderStats stats_of_shot(Stage stage) {
    stage_shoot(stage, camera_above(stage_spot(), 20), WIDTH, HEIGHT);
    renderer_wait(stage.renderer);
    return renderer_stats(stage.renderer);
}

static void instances_cost_triangles_only_in_view_and_never_draw_calls(void **state) {
    (void)state;
    const int added = 100;
    const int triangles_each = 12;
    Stage stage = stage_open(&(StageDesc){0});
    stage_add(stage, stage_spot());
    RenderStats one = stats_of_shot(stage);
    for (int i = 0; i < added; i++) {
        stage_add(stage, v3_add(stage_spot(), v3((float)i / 20, 0, 0)));
        stage_add(stage, v3_add(stage_spot(), v3(0, 0, 50 + (float)i)));
    }
    RenderStats many = stats_of_shot(stage);
    stage_close(stage);

    assert_int_equal(many.draw_calls, one.draw_calls);
    assert_int_equal(many.triangles - one.triangles, added * triangles_each);
}

static void the_passes_that_ran_are_timed(void **state) {
    (void)state;
    Stage stage = stage_open(&(StageDesc){.renderer = {.antialias = ANTIALIAS_OFF}});
    RenderStats stats = stats_of_shot(stage);
    stage_close(stage);

    int found = 0;
    for (int i = 0; i < stats.pass_count; i++) {
        if (strcmp(stats.passes[i].name, "lighting") == 0) {
            assert_between(stats.passes[i].gpu_ms, 1e-6, 1e5);
            found++;
        }
        assert_string_not_equal(stats.passes[i].name, "fxaa");
    }
    assert_int_equal(found, 1);
}

/* Every other test relies on this count staying at zero. */
static void a_complaint_from_the_driver_is_counted(void **state) {
    (void)state;
    Stage stage = stage_open(&(StageDesc){0});
    glEnable(GL_TRIANGLES);
    assert_int_equal(glGetError(), GL_INVALID_ENUM);
    assert_int_equal(renderer_stats(stage.renderer).gl_messages, 1);
    world_destroy(stage.world);
    renderer_destroy(stage.renderer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_in_a_split_frame_matches_the_same_camera_alone),
        cmocka_unit_test(any_size_and_scale_is_safe),
        cmocka_unit_test(the_overlay_blends_by_coverage_from_the_top_left),
        cmocka_unit_test(the_overlay_shows_each_photo_in_its_own_colours),
        cmocka_unit_test(fxaa_softens_a_slanted_edge),
        cmocka_unit_test(instances_cost_triangles_only_in_view_and_never_draw_calls),
        cmocka_unit_test(the_passes_that_ran_are_timed),
        cmocka_unit_test(a_complaint_from_the_driver_is_counted),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
