#include "render/ribbons.h"
#include "render/stage.h"

#include <stdlib.h>

#define SIZE 64
#define VIEW_M 16.0f

static Ribbons ribbons;

/* 2 m wide and 12 m long, along the road through the stage's spot. */
static void lay(RibbonPattern pattern) {
    RibbonPoint points[2];
    for (int i = 0; i < 2; i++) {
        points[i] = (RibbonPoint){v3_add(stage_spot(), v3(0, 0, 12 * (float)i - 6)), v3(1, 0, 0),
                                  3 * (float)i, (Colour){0, 255, 0, 255}};
    }
    ribbons.count = 0;
    ribbons_add(&ribbons, pattern, points, 2);
}

static bool is_green(const Image *image, int x, int y) {
    Colour pixel = pixel_at(image, x, y);
    return pixel.g > 150 && pixel.g > 3 * pixel.r;
}

static int count_green(const Image *image) {
    int count = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        count += is_green(image, i % SIZE, i / SIZE);
    }
    return count;
}

static void a_ribbon_takes_one_call_hides_under_a_box_and_leaves_no_trail(void **state) {
    (void)state;
    Stage stage = stage_open(&(StageDesc){.renderer.antialias = ANTIALIAS_TAA});
    RenderCamera camera = camera_above(stage_spot(), VIEW_M);
    stage_add(stage, stage_spot());
    world_show_ribbons(stage.world, &ribbons);
    stage_shoot(stage, camera, SIZE, SIZE);
    stage_shoot(stage, camera, SIZE, SIZE);
    int bare_calls = renderer_stats(stage.renderer).draw_calls;

    lay(RIBBON_PLAIN);
    Image plain = stage_shoot(stage, camera, SIZE, SIZE);
    assert_int_equal(renderer_stats(stage.renderer).draw_calls, bare_calls + 1);
    for (int y = 9; y < SIZE - 9; y++) {
        int from_box = abs(2 * y + 1 - SIZE) / 2;
        assert_true(abs(from_box - 4) <= 1 || is_green(&plain, SIZE / 2, y) == (from_box > 4));
    }

    lay(RIBBON_CHEVRONS);
    Image chevrons = stage_shoot(stage, camera, SIZE, SIZE);
    assert_between((float)count_green(&chevrons) / (float)count_green(&plain), 0.3, 0.7);

    ribbons.count = 0;
    Image after = stage_shoot(stage, camera, SIZE, SIZE);
    for (int y = 0; y < SIZE; y++) {
        assert_true(pixel_at(&after, SIZE / 2, y).g <= pixel_at(&after, SIZE / 2, y).r + 12);
    }
    stage_close(stage);
}

static void at_night_and_at_a_glancing_angle_it_is_whole_in_every_frame(void **state) {
    (void)state;
    Stage stage = stage_open(
        &(StageDesc){.renderer.antialias = ANTIALIAS_TAA, .to_sun = v3_unit(v3(1, -1, 0))});
    RenderCamera camera = camera_looking(v3_add(stage_spot(), v3(0, 1.5f, -12)), stage_spot());
    lay(RIBBON_PLAIN);
    world_show_ribbons(stage.world, &ribbons);
    Image first = stage_shoot(stage, camera, SIZE, SIZE);
    assert_true(is_green(&first, SIZE / 2, SIZE / 2));
    for (int frame = 0; frame < 4; frame++) {
        Image next = stage_shoot(stage, camera, SIZE, SIZE);
        assert_near(count_green(&next), count_green(&first), 2);
    }
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ribbon_takes_one_call_hides_under_a_box_and_leaves_no_trail),
        cmocka_unit_test(at_night_and_at_a_glancing_angle_it_is_whole_in_every_frame),
    };
    return cmocka_run_group_tests(tests, stage_group_setup, stage_group_teardown);
}
