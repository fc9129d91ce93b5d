#include "support/test_canvas.h"
#include "support/testing.h"

#include "screens/loading.h"
#include "screens/pause.h"
#include "screens/results.h"
#include "support/drawn.h"
#include "ui/theme.h"

static const Rect WINDOWS[] = {
    {0, 0, 640, 360}, {0, 0, 1024, 768}, {0, 0, 3840, 2160}, {0, 0, 5120, 1440}};
static const char *const LABELS[] = {"Resume", "Restart", "Quit"};

static void draw_pause(Rect window, int selected) {
    PauseControl controls[24];
    for (int i = 0; i < COUNT_OF(controls); i++) {
        controls[i] = (PauseControl){
            "Accelerate", {"Up", NULL, "A binding whose name is far too long for its column"}};
    }
    PauseScreen screen = {.menu = {LABELS, COUNT_OF(LABELS), selected},
                          .headings = {"Player 1", "Player 2", "Pad"},
                          .controls = controls,
                          .control_count = COUNT_OF(controls)};
    canvas_begin(test_canvas);
    pause_draw(test_canvas, &screen, window);
}

/* The cars finish in the reverse of their order. The first is red, and the others are blue. */
static void draw_results(Rect window, int player_car) {
    static const Car CAR = {.tuning.name = "Jackal"};
    RaceFrame frame = {.car_count = MAX_CARS};
    Entrant entrants[MAX_CARS];
    for (int i = 0; i < MAX_CARS; i++) {
        entrants[i] = (Entrant){.name = "Driver",
                                .car = &CAR,
                                .paint = i == 0 ? v3(1, 0, 0) : v3(0, 0, 1),
                                .player = i == player_car ? 0 : -1};
        frame.cars[i] =
            (CarFrame){.position = MAX_CARS - i, .finished = i > 3, .total_s = 300 - (float)i};
    }
    canvas_begin(test_canvas);
    results_draw(test_canvas, &(ResultsScreen){&frame, entrants, "Red Gorge", {LABELS + 1, 2, 0}},
                 window);
}

static Drawn in_colour(Colour colour) {
    return drawn_in_colour(canvas_list(test_canvas), colour);
}

static void assert_clear_of_the_edges(Rect window) {
    Drawn text = in_colour(THEME_TEXT);
    Rect inner = rect_inset(window, 0.03f * window.height);
    assert_between(text.low.x, inner.x, rect_right(inner));
    assert_between(text.high.x, inner.x, rect_right(inner));
    assert_between(text.low.y, inner.y, rect_bottom(inner));
    assert_between(text.high.y, inner.y, rect_bottom(inner));
}

static void draw_loading(Rect window, float share) {
    LoadingScreen screen = {"A track whose name is far, far too long for any screen", "Cooking",
                            share};
    canvas_begin(test_canvas);
    loading_screen_draw(test_canvas, &screen, window);
}

static void full_pages_fit_windows_from_4_by_3_to_32_by_9(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        draw_pause(WINDOWS[i], 0);
        assert_clear_of_the_edges(WINDOWS[i]);
        draw_results(WINDOWS[i], 0);
        assert_clear_of_the_edges(WINDOWS[i]);
        draw_loading(WINDOWS[i], 1);
        assert_clear_of_the_edges(WINDOWS[i]);
    }
}

static void the_highlight_moves_down_the_menu_with_the_selection(void **state) {
    (void)state;
    float last_y = 0;
    for (int selected = 0; selected < COUNT_OF(LABELS); selected++) {
        draw_pause(WINDOWS[1], selected);
        float y = in_colour(THEME_ACCENT).centre.y;
        assert_true(y > last_y + 30);
        last_y = y;
    }
}

static void results_are_in_order_of_position(void **state) {
    (void)state;
    draw_results(WINDOWS[1], -1);
    assert_true(in_colour((Colour){.r = UINT8_MAX}).low.y >=
                in_colour((Colour){.b = UINT8_MAX}).high.y);
}

static void a_local_players_row_is_marked(void **state) {
    (void)state;
    draw_results(WINDOWS[1], -1);
    float unmarked = in_colour(THEME_ACCENT).area_px;
    draw_results(WINDOWS[1], 5);
    assert_true(in_colour(THEME_ACCENT).area_px > unmarked + 1000);
}

static void the_loading_bar_fills_in_proportion(void **state) {
    (void)state;
    float areas_px[3];
    const float shares[] = {0, 0.31f, 1};
    for (int i = 0; i < COUNT_OF(shares); i++) {
        draw_loading(WINDOWS[1], shares[i]);
        areas_px[i] = in_colour(THEME_ACCENT).area_px;
    }
    assert_near(ramp(areas_px[0], areas_px[2], areas_px[1]), shares[1], 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(full_pages_fit_windows_from_4_by_3_to_32_by_9),
        cmocka_unit_test(the_highlight_moves_down_the_menu_with_the_selection),
        cmocka_unit_test(results_are_in_order_of_position),
        cmocka_unit_test(a_local_players_row_is_marked),
        cmocka_unit_test(the_loading_bar_fills_in_proportion),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
