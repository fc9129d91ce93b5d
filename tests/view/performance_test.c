#include "support/testing.h"

#include "support/drawn.h"
#include "support/test_canvas.h"
#include "ui/theme.h"
#include "view/hud/performance.h"

static const Rect WINDOW = {0, 0, 1280, 720};

static void record(Performance *performance, int frames, float frame_ms, const RenderStats *stats) {
    for (int i = 0; i < frames; i++) {
        performance_record(performance, frame_ms / 1000, stats);
    }
}

static DrawList draw(const Performance *performance, Rect window) {
    canvas_begin(test_canvas);
    performance_draw(test_canvas, performance, window);
    return canvas_list(test_canvas);
}

static void a_stutter_is_the_worst_and_is_red_until_it_has_scrolled_away(void **state) {
    (void)state;
    Performance performance = {0};
    RenderStats stats = {0};
    record(&performance, 5, 10, &stats);
    record(&performance, 1, 60, &stats);
    record(&performance, 3, 12, &stats);
    assert_near(performance_median_ms(&performance), 10, 1e-3);
    assert_near(performance_worst_ms(&performance), 60, 1e-3);
    assert_true(drawn_in_colour(draw(&performance, WINDOW), THEME_DANGER).area_px > 50);

    record(&performance, PERFORMANCE_FRAMES - 3, 11, &stats);
    assert_near(performance_median_ms(&performance), 11, 1e-3);
    assert_near(performance_worst_ms(&performance), 12, 1e-3);
    assert_near(drawn_in_colour(draw(&performance, WINDOW), THEME_DANGER).area_px, 0, 0);
}

static void a_passes_time_is_steadied_and_then_follows(void **state) {
    (void)state;
    Performance performance = {0};
    RenderStats stats = {.passes = {{"taa", 2}}, .pass_count = 1};
    record(&performance, 1, 10, &stats);
    stats.passes[0].gpu_ms = 4;
    record(&performance, 1, 10, &stats);
    assert_between(performance.stats.passes[0].gpu_ms, 2.01, 2.2);
    record(&performance, 300, 10, &stats);
    assert_near(performance.stats.passes[0].gpu_ms, 4, 0.01);
}

static void every_pass_fits_in_a_window_of_any_shape(void **state) {
    (void)state;
    RenderStats stats = {.pass_count = RENDER_MOST_PASSES, .triangles = 12345678};
    for (int i = 0; i < stats.pass_count; i++) {
        stats.passes[i] = (PassTime){"a_pass_with_a_long_name", i};
    }
    Performance performance = {0};
    record(&performance, PERFORMANCE_FRAMES, 1000, &stats);
    const Rect windows[] = {WINDOW, {0, 0, 3440, 1440}, {0, 0, 400, 900}};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        Drawn drawn = drawn_all(draw(&performance, windows[i]));
        assert_true(rect_holds(windows[i], drawn.low) && rect_holds(windows[i], drawn.high));
        assert_true(drawn.high.x < 0.4f * windows[i].width);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stutter_is_the_worst_and_is_red_until_it_has_scrolled_away),
        cmocka_unit_test(a_passes_time_is_steadied_and_then_follows),
        cmocka_unit_test(every_pass_fits_in_a_window_of_any_shape),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
