#include "support/test_canvas.h"
#include "support/testing.h"

#include "support/drawn.h"
#include "ui/shapes.h"
#include "ui/theme.h"

/* Measures what has been drawn, and starts afresh. */
static Drawn take(void) {
    Drawn drawn = drawn_all(canvas_list(test_canvas));
    canvas_begin(test_canvas);
    return drawn;
}

static void smooth_edges_neither_add_nor_lose_area(void **state) {
    (void)state;
    shape_disc(test_canvas, v2(70.3f, 80.6f), 50, THEME_TEXT);
    assert_near(take().area_px, PI * 50 * 50, 30);
    shape_panel(test_canvas, (Rect){10.4f, 20, 100, 40}, THEME_TEXT);
    assert_near(take().area_px, 100 * 40, 1);
    shape_line(test_canvas, v2(10, 10), v2(40, 50), (Stroke){4, THEME_TEXT});
    assert_near(take().area_px, 50 * 4, 1);

    Vec2 square[] = {v2(0, 0), v2(100, 0), v2(100, 100), v2(0, 100)};
    shape_polyline(test_canvas, square, 4, true, (Stroke){6, THEME_TEXT});
    assert_near(take().area_px, 106 * 106 - 94 * 94, 2);
}

static void a_hairline_is_faint_rather_than_wide(void **state) {
    (void)state;
    shape_line(test_canvas, v2(0, 0), v2(100, 0), (Stroke){0.25f, THEME_TEXT});
    assert_near(take().area_px, 25, 1);
}

static void an_arc_runs_clockwise_from_the_top(void **state) {
    (void)state;
    shape_arc(test_canvas, v2(0, 0), 100, 0, PI / 2, (Stroke){4, THEME_TEXT});
    Drawn arc = take();
    assert_near(arc.area_px, 4 * 100 * PI / 2, 4);
    assert_near(arc.centre.x, 200 / PI, 1);
    assert_near(arc.centre.y, -200 / PI, 1);
}

static void a_thin_rule_shows_wherever_it_lies(void **state) {
    (void)state;
    for (int tenths = 0; tenths < 10; tenths++) {
        shape_rect(test_canvas, (Rect){0, (float)tenths / 10, 100, 0.75f}, THEME_TEXT);
        assert_near(take().area_px, 100, 0.01);
    }
}

static void a_rectangle_lies_on_whole_pixels(void **state) {
    (void)state;
    shape_rect(test_canvas, (Rect){10.3f, 20.7f, 30, 40}, THEME_TEXT);
    Drawn rect = take();
    assert_near(rect.low.x, 10, 0);
    assert_near(rect.high.y, 61, 0);
}

static void opacity_lasts_until_the_next_frame(void **state) {
    (void)state;
    canvas_set_opacity(test_canvas, 0.5f);
    shape_rect(test_canvas, (Rect){0, 0, 10, 10}, THEME_TEXT);
    assert_near(take().area_px, 50, 0.5);
    shape_rect(test_canvas, (Rect){0, 0, 10, 10}, THEME_TEXT);
    assert_near(take().area_px, 100, 0.5);
}

static void a_full_canvas_keeps_what_came_first(void **state) {
    (void)state;
    shape_rect(test_canvas, (Rect){0, 0, 10, 10}, THEME_ACCENT);
    for (int i = 0; i < 100000; i++) {
        shape_rect(test_canvas, (Rect){20, 20, 1, 1}, THEME_TEXT);
    }
    assert_between(canvas_list(test_canvas).vertex_count, 6, 100000 * 6 - 1);
    assert_near(drawn_in_colour(canvas_list(test_canvas), THEME_ACCENT).area_px, 100, 0.5);
    canvas_begin(test_canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(smooth_edges_neither_add_nor_lose_area),
        cmocka_unit_test(a_hairline_is_faint_rather_than_wide),
        cmocka_unit_test(an_arc_runs_clockwise_from_the_top),
        cmocka_unit_test(a_rectangle_lies_on_whole_pixels),
        cmocka_unit_test(a_thin_rule_shows_wherever_it_lies),
        cmocka_unit_test(opacity_lasts_until_the_next_frame),
        cmocka_unit_test(a_full_canvas_keeps_what_came_first),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
