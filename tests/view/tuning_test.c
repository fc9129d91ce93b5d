#include "support/test_canvas.h"
#include "support/testing.h"

#include "hud_scene.h"
#include "support/drawn.h"
#include "ui/theme.h"
#include "view/hud/announcement.h"
#include "view/hud/hud.h"
#include "view/hud/tuning_overlay.h"
#include "view/hud/tuning_plot.h"
#include "view/hud/tuning_wheel.h"

#include <string.h>

static const Rect WINDOW = {0, 0, 1280, 720};
static const Rect AREA = {100, 100, 300, 240};
static const Colour LINE = {1, 2, 3, 255};

static TuningHistory *empty_history(void) {
    canvas_begin(test_canvas);
    return ARENA_NEW(test_arena(), TuningHistory);
}

/* The front left wheel's travel is the time, which says when each sample was taken. */
static void record_clock(TuningHistory *history, float from_s, float to_s, int frames) {
    for (int i = 0; i <= frames; i++) {
        float time_s = lerp(from_s, to_s, (float)i / (float)frames);
        tuning_history_record(history, &(CarFrame){.wheels[WHEEL_FL].travel_m = time_s}, time_s);
    }
}

static void record_steady(TuningHistory *history, const CarFrame *car, float from_s, float to_s) {
    for (int tick = 0; from_s + (float)tick * TICK_S <= to_s; tick++) {
        tuning_history_record(history, car, from_s + (float)tick * TICK_S);
    }
}

static TuningSubject subject_of(const TuningHistory *history, const CarFrame *car) {
    static const AxleDef AXLE = {.tyre.grip = 1, .suspension.travel_m = 0.5f};
    static const Surfaces SURFACES = {.defs = {{.name = "dirt", .grip = 0.8f}}, .count = 1};
    CarTuning *tuning = ARENA_NEW(test_arena(), CarTuning);
    tuning->axles[AXLE_FRONT] = tuning->axles[AXLE_REAR] = AXLE;
    return (TuningSubject){history, car, tuning, &SURFACES};
}

static Drawn draw_travel(const TuningHistory *history, float most_scale, const float *stop) {
    Plot plot = {.title = "",
                 .unit = "",
                 .first = TRACE_TRAVEL_M,
                 .count = 1,
                 .colours = &LINE,
                 .factor = 1,
                 .is_signed = true,
                 .least_scale = 1,
                 .most_scale = most_scale,
                 .stops = stop,
                 .stop_count = stop != NULL};
    canvas_begin(test_canvas);
    tuning_plot_draw(test_canvas, &plot, history, AREA, 1);
    return drawn_in_colour(canvas_list(test_canvas), LINE);
}

static float line_y(float travel_m, float most_scale, const float *stop) {
    TuningHistory *history = empty_history();
    record_steady(history, &(CarFrame){.wheels[WHEEL_FL].travel_m = travel_m}, 0, 1);
    return draw_travel(history, most_scale, stop).centre.y;
}

/* Of a wheel's colour, which is its name and its dot. */
static Drawn draw_wheel(int wheel, WheelFrame frame) {
    TuningHistory *history = empty_history();
    CarFrame car = {0};
    car.wheels[wheel] = frame;
    record_steady(history, &car, 0, 1);
    TuningSubject subject = subject_of(history, &car);
    tuning_wheels_draw(test_canvas, &subject, AREA, 1);
    return drawn_in_colour(canvas_list(test_canvas), TUNING_WHEEL_COLOURS[wheel]);
}

static bool anything_drawn_in(Rect area) {
    DrawList list = canvas_list(test_canvas);
    for (int i = 0; i < list.vertex_count; i++) {
        Vec2 at = list.vertices[i].position;
        if (at.x > area.x && at.x < rect_right(area) && at.y > area.y && at.y < rect_bottom(area)) {
            return true;
        }
    }
    return false;
}

static Drawn draw_announcement(const Announcement *announcement) {
    canvas_begin(test_canvas);
    announcement_draw(test_canvas, announcement, WINDOW);
    return drawn_in_colour(canvas_list(test_canvas), THEME_TEXT);
}

static void samples_fall_at_the_same_times_at_any_frame_rate(void **state) {
    (void)state;
    const int frames_per_second[] = {7, 30, 60, 144, 1000};
    for (int i = 0; i < COUNT_OF(frames_per_second); i++) {
        TuningHistory *history = empty_history();
        record_clock(history, -3, 2.005f, 5 * frames_per_second[i]);
        assert_int_equal(history->count, TUNING_SAMPLES);
        for (int age = 0; age < history->count; age++) {
            assert_near(tuning_history_value(history, TRACE_TRAVEL_M, age),
                        2 - (double)age / TUNING_SAMPLES_PER_SECOND, 1e-4);
        }
    }
}

static void history_stands_still_while_the_race_does(void **state) {
    (void)state;
    TuningHistory *history = empty_history();
    record_clock(history, 0, 1, 50);
    record_clock(history, 1, 1, 500);
    assert_int_equal(history->count, TUNING_SAMPLES_PER_SECOND + 1);
    assert_near(tuning_history_value(history, TRACE_TRAVEL_M, history->count - 1), 0, 0);
}

static void history_starts_afresh_after_a_leap_either_way(void **state) {
    (void)state;
    const float leaps_to_s[] = {60, 0.8f, -3};
    for (int i = 0; i < COUNT_OF(leaps_to_s); i++) {
        TuningHistory *history = empty_history();
        record_clock(history, 0, 1, 50);
        record_clock(history, leaps_to_s[i], leaps_to_s[i], 1);
        assert_int_equal(history->count, 1);
        assert_near(tuning_history_value(history, TRACE_TRAVEL_M, 0), leaps_to_s[i], 1e-5);
    }
}

static void a_trace_grows_from_the_right(void **state) {
    (void)state;
    TuningHistory *history = empty_history();
    record_steady(history, &(CarFrame){0}, 0, 1);
    Drawn one_second = draw_travel(history, 1, NULL);
    record_steady(history, &(CarFrame){0}, 1, 2);
    Drawn two_seconds = draw_travel(history, 1, NULL);
    assert_near(one_second.high.x, rect_right(AREA), 1);
    assert_near(two_seconds.high.x, rect_right(AREA), 1);
    assert_near(two_seconds.area_px / one_second.area_px, 2, 0.05);
}

static void the_scale_doubles_to_hold_a_trace_and_then_clips_it(void **state) {
    (void)state;
    float zero_y = line_y(0, 4, NULL);
    float full_px = rect_bottom(AREA) - zero_y;
    assert_near(zero_y - line_y(0.75f, 4, NULL), 0.75 * full_px, 0.1);
    assert_near(zero_y - line_y(-3, 4, NULL), -0.75 * full_px, 0.1);
    assert_near(zero_y - line_y(100, 4, NULL), full_px, 0.1);
}

static void a_wheel_at_the_end_of_its_travel_lies_on_the_mark(void **state) {
    (void)state;
    const float stop_m = 0.7f;
    float top_y = line_y(stop_m, 1, &stop_m);
    float bottom_y = line_y(-stop_m, 1, &stop_m);
    Drawn marks = drawn_in_colour(canvas_list(test_canvas), THEME_DANGER);
    assert_near(marks.low.y, top_y, 1);
    assert_near(marks.high.y, bottom_y, 1);
}

static void wheels_lie_as_on_the_car(void **state) {
    (void)state;
    Vec2 middle = rect_centre(AREA);
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        Vec2 at = draw_wheel(wheel, (WheelFrame){.load_n = 3000}).centre;
        assert_int_equal(at.y < middle.y, WHEEL_NAMES[wheel][0] == 'F');
        assert_int_equal(at.x < middle.x, WHEEL_NAMES[wheel][1] == 'L');
    }
}

static void the_dot_moves_with_force_over_load(void **state) {
    (void)state;
    /* The name is above and outside the dot, so the far corner of their box is the dot's. */
    Vec2 rest = draw_wheel(WHEEL_FL, (WheelFrame){.load_n = 2000}).high;
    Vec2 light = draw_wheel(WHEEL_FL, (WheelFrame){.load_n = 2000, .left_force_n = 1000}).high;
    Vec2 heavy = draw_wheel(WHEEL_FL, (WheelFrame){.load_n = 6000, .left_force_n = 3000}).high;
    Vec2 braking =
        draw_wheel(WHEEL_FL, (WheelFrame){.load_n = 2000, .forward_force_n = -2000}).high;
    assert_between(rest.x - light.x, 10, 30);
    assert_near(heavy.x, light.x, 0.01);
    assert_near(braking.y - rest.y, 2 * (rest.x - light.x), 0.01);
}

static void the_overlay_leaves_the_car_and_the_hud_in_sight(void **state) {
    (void)state;
    HudScene *scene = hud_scene_create(1);
    scene->race.brief = true;
    CarFrame *car = &scene->frame.cars[0];
    car->wheels[WHEEL_RL] = (WheelFrame){.travel_m = 9, .forward_force_n = 1e6f, .slip_ratio = 50};
    TuningHistory *history = empty_history();
    record_steady(history, car, 0, TUNING_SECONDS);
    TuningSubject subject = subject_of(history, car);

    const Rect windows[] = {WINDOW, {0, 0, 1024, 768}, {0, 0, 3840, 2160}, {0, 0, 3440, 1440}};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        Rect window = windows[i];
        canvas_begin(test_canvas);
        tuning_overlay_draw(test_canvas, &subject, window);
        Drawn overlay = drawn_all(canvas_list(test_canvas));
        assert_between(overlay.low.x, 0, window.width / 10);
        assert_between(overlay.high.x, 0.9 * window.width, window.width);
        assert_false(anything_drawn_in(
            rect_around(rect_centre(window), 0.4f * window.width, window.height)));

        canvas_begin(test_canvas);
        hud_draw(test_canvas, &scene->race, 0, window, NULL);
        assert_false(anything_drawn_in(
            (Rect){0, overlay.low.y, window.width, overlay.high.y - overlay.low.y}));
    }
}

static void an_error_outlasts_news_and_both_go(void **state) {
    (void)state;
    Announcement news = announcement_of("Reloaded", false);
    Announcement error = announcement_of("Refused", true);
    announcement_age(&news, 2);
    assert_true(draw_announcement(&news).area_px > 0);
    announcement_age(&news, 3);
    announcement_age(&error, 5);
    assert_near(draw_announcement(&news).area_px, 0, 0);
    assert_true(draw_announcement(&error).area_px > 0);
    announcement_age(&error, INFINITY);
    assert_near(draw_announcement(&error).area_px, 0, 0);
}

static void a_long_error_wraps_whole_with_or_without_spaces(void **state) {
    (void)state;
    const char *const pieces[] = {"mass_kg ", "/véhicule"};
    enum {
        REPEATS = 30
    };
    for (int i = 0; i < COUNT_OF(pieces); i++) {
        char text[sizeof(Error)] = "";
        size_t length = strlen(pieces[i]);
        for (size_t repeat = 0; repeat < REPEATS; repeat++) {
            memcpy(text + repeat * length, pieces[i], length + 1);
        }
        Announcement piece = announcement_of(pieces[i], true);
        Announcement whole = announcement_of(text, true);
        float piece_area_px = draw_announcement(&piece).area_px;
        Drawn drawn = draw_announcement(&whole);
        assert_near(drawn.area_px / piece_area_px, REPEATS, 0.1 * REPEATS);
        assert_between(drawn.low.x, WINDOW.width / 4, WINDOW.width / 2);
        assert_between(drawn.high.x, WINDOW.width / 2, 3 * WINDOW.width / 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_fall_at_the_same_times_at_any_frame_rate),
        cmocka_unit_test(history_stands_still_while_the_race_does),
        cmocka_unit_test(history_starts_afresh_after_a_leap_either_way),
        cmocka_unit_test(a_trace_grows_from_the_right),
        cmocka_unit_test(the_scale_doubles_to_hold_a_trace_and_then_clips_it),
        cmocka_unit_test(a_wheel_at_the_end_of_its_travel_lies_on_the_mark),
        cmocka_unit_test(wheels_lie_as_on_the_car),
        cmocka_unit_test(the_dot_moves_with_force_over_load),
        cmocka_unit_test(the_overlay_leaves_the_car_and_the_hud_in_sight),
        cmocka_unit_test(an_error_outlasts_news_and_both_go),
        cmocka_unit_test(a_long_error_wraps_whole_with_or_without_spaces),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
