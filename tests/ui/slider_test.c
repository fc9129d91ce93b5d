#include "support/test_canvas.h"
#include "support/testing.h"

#include "support/drawn.h"
#include "ui/slider.h"
#include "ui/theme.h"

static const SliderDef SPEED = {.label = "Speed", .low = 0, .high = 200, .step = 5};
static const SliderDef LEAN = {.label = "Lean", .low = -1, .high = 1, .step = 0.1f};
static const Rect ROW = {100, 50, 400, 40};

static void draw(const Slider *slider, Rect row) {
    canvas_begin(test_canvas);
    slider_draw(test_canvas, slider, row);
}

/* With a coloured track and no reading, only the knob has the text's colour. */
static void a_click_on_the_knob_leaves_the_value_as_it_is(void **state) {
    (void)state;
    const Colour reds[] = {{255, 0, 0, 255}, {255, 0, 0, 255}};
    const SliderDef plain = {.label = "",
                             .low = 0,
                             .high = 200,
                             .step = 5,
                             .colours = reds,
                             .colour_count = COUNT_OF(reds)};
    for (int scale = 1; scale <= 2; scale++) {
        Rect row = {ROW.x, ROW.y, ROW.width * (float)scale, ROW.height * (float)scale};
        for (int value = 0; value <= 200; value += 50) {
            draw(&(Slider){&plain, (float)value, "", false}, row);
            Drawn knob = drawn_in_colour(canvas_list(test_canvas), THEME_TEXT);
            assert_near(slider_value_at(&plain, row, knob.centre.x), value, 1);
            assert_true(rect_holds(slider_grip(&plain, row), knob.low));
            assert_true(rect_holds(slider_grip(&plain, row), knob.high));
        }
    }
}

static void a_drag_past_either_end_stops_there(void **state) {
    (void)state;
    assert_near(slider_value_at(&LEAN, ROW, -1000), -1, 0);
    assert_near(slider_value_at(&LEAN, ROW, rect_centre(slider_grip(&LEAN, ROW)).x), 0, 1e-5);
    assert_near(slider_value_at(&LEAN, ROW, 9000), 1, 0);
}

static void a_notched_slider_takes_the_nearest_notch(void **state) {
    (void)state;
    const SliderDef choice = {"Choice", 0, 4, 1, .notched = true};
    float middle_x = rect_centre(slider_grip(&LEAN, ROW)).x;
    assert_near(slider_value_at(&choice, ROW, middle_x - 10), 2, 0);
    assert_near(slider_value_at(&choice, ROW, middle_x + 10), 2, 0);
    assert_near(slider_value_at(&choice, ROW, middle_x + 35), 3, 0);
}

static void steps_go_to_round_values_and_stop_at_the_ends(void **state) {
    (void)state;
    assert_near(slider_stepped(&SPEED, 63, 1), 65, 0);
    assert_near(slider_stepped(&SPEED, 63, -1), 60, 0);
    assert_near(slider_stepped(&SPEED, 200, 1), 200, 0);
    assert_near(slider_stepped(&SPEED, 0, -1), 0, 0);

    float value = -1;
    for (int i = 0; i < 10; i++) {
        value = slider_stepped(&LEAN, value, 1);
    }
    assert_near(value, 0, 0);
}

static void the_track_is_filled_from_zero_to_the_value(void **state) {
    (void)state;
    const SliderDef lean = {.label = "", .low = -1, .high = 1, .step = 0.1f};
    draw(&(Slider){.def = &lean, .value = -0.5f, .reading = ""}, ROW);
    Drawn fill = drawn_in_colour(canvas_list(test_canvas), THEME_TEXT_DIM);
    assert_near(slider_value_at(&lean, ROW, fill.low.x), -0.5, 0.01);
    assert_near(slider_value_at(&lean, ROW, fill.high.x), 0, 0.01);
}

static void long_words_stay_in_the_row_and_off_the_track(void **state) {
    (void)state;
    const char *words = "Words that are far too long for any slider";
    const SliderDef wordy = {.label = words, .low = 0, .high = 1, .step = 1};
    draw(&(Slider){.def = &wordy, .reading = words}, ROW);
    Drawn all = drawn_all(canvas_list(test_canvas));
    Drawn label = drawn_in_colour(canvas_list(test_canvas), THEME_TEXT_DIM);
    assert_true(rect_holds(ROW, all.low) && rect_holds(ROW, all.high));
    assert_between(label.high.x, ROW.x, slider_grip(&wordy, ROW).x + 2);
}

static void a_value_between_stops_goes_to_the_one_on_that_side(void **state) {
    (void)state;
    const float stops[] = {2, 6, 8};
    const float cases[][3] = {{7, 6, 8}, {6, 2, 8}, {8, 6, 2}, {2, 8, 6}, {50, 8, 2}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_near(slider_next_stop(stops, COUNT_OF(stops), cases[i][0], -1), cases[i][1], 0);
        assert_near(slider_next_stop(stops, COUNT_OF(stops), cases[i][0], 1), cases[i][2], 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_on_the_knob_leaves_the_value_as_it_is),
        cmocka_unit_test(a_drag_past_either_end_stops_there),
        cmocka_unit_test(a_notched_slider_takes_the_nearest_notch),
        cmocka_unit_test(steps_go_to_round_values_and_stop_at_the_ends),
        cmocka_unit_test(a_value_between_stops_goes_to_the_one_on_that_side),
        cmocka_unit_test(the_track_is_filled_from_zero_to_the_value),
        cmocka_unit_test(long_words_stay_in_the_row_and_off_the_track),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
