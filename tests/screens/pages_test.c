#include "support/test_canvas.h"
#include "support/testing.h"

#include "screens/loading.h"
#include "screens/page_check.h"
#include "screens/race_pages.h"
#include "screens/results.h"
#include "support/drawn.h"
#include "support/tracks.h"
#include "ui/theme.h"

#define LONG_NAME "A name that is far, far too long for any column of any table on any screen"

static const PixelSize WINDOWS[] = {{640, 360}, {1024, 768}, {3840, 2160}, {5120, 1440}};
static const int POINTS[MAX_CARS] = {10, 8, 6, 5, 4, 3, 2, 1};

/* The pages of a race of three laps, whose cars finish in the reverse of their order. The first is
 * the player's and is red, and the others are blue. */
typedef struct {
    RacePages pages;
    RaceScreen screen;
    Settings settings;
    Entrant entrants[MAX_CARS];
    HudRace race;
} Stage;

static const RaceContent *square_track(void) {
    static const RaceContent *content;
    if (!content) {
        Error error;
        RaceContentDesc desc = {.track = track_file_square(), .car = "jackal"};
        content = race_content_load(test_arena(), &desc, &error);
        assert_succeeds(content, &error);
    }
    return content;
}

static PageTrial trial_of(RacePhase phase, int cars, RaceOffers offers) {
    const RaceContent *content = square_track();
    Stage *stage = ARENA_NEW(test_arena(), Stage);
    InputFrame input = {0};
    stage->settings = settings_defaults();
    stage->screen = race_screen_create(&stage->settings, NULL, seats_create(1, &input));
    stage->screen.phase = phase;
    stage->screen.offers = offers;
    stage->screen.controls = control_sheet_of(&stage->settings, &stage->screen.seats, &input);

    RaceFrame *frame = &stage->screen.result;
    *frame = (RaceFrame){.time_s = 300, .laps = 3, .lap_m = 400, .car_count = cars};
    for (int i = 0; i < cars; i++) {
        stage->entrants[i] =
            (Entrant){LONG_NAME, &content->cars[0].car, i == 0 ? v3(1, 0, 0) : v3(0, 0, 1), 1,
                      .player = i == 0 ? 0 : -1};
        frame->cars[i] = (CarFrame){.position = cars - i,
                                    .finished = i > 3 || cars == 1,
                                    .laps_done = 2,
                                    .total_s = 300 - (float)i};
    }
    Meeting meeting = {content, &stage->settings, NULL, stage->entrants, cars, 1};
    stage->race = hud_race_create(test_arena(), &meeting, frame);
    stage->race.track_name = LONG_NAME LONG_NAME;
    stage->race.records[0] = (HudRecord){{{80}, 1}, .set_on_lap = cars > 1};
    stage->pages = (RacePages){.screen = &stage->screen, .race = &stage->race};
    return (PageTrial){ARENA_NEW(test_arena(), Gui), race_pages_run, stage, sizeof *stage, {0}};
}

static Stage *stage_of(const PageTrial *trial) {
    return trial->context;
}

static const RaceOffers EVERYTHING = {.photo = true, .replay = true, .rewind = true};
static const RaceOffers CUP = {.replay = true, .points = POINTS, .title = LONG_NAME};

static void each_page_fits_any_window_and_works_with_each_device(void **state) {
    (void)state;
    const PageTrial trials[] = {
        trial_of(PHASE_PAUSED, 2, EVERYTHING),  trial_of(PHASE_WRECKED, 2, EVERYTHING),
        trial_of(PHASE_RESULTS, 1, EVERYTHING), trial_of(PHASE_RESULTS, 2, EVERYTHING),
        trial_of(PHASE_RESULTS, MAX_CARS, CUP),
    };
    for (int i = 0; i < COUNT_OF(trials); i++) {
        page_check(&trials[i]);
    }
}

static void assert_buttons(RacePhase phase, RaceOffers offers, const RaceRequest *requests,
                           int count) {
    for (int i = 0; i < count; i++) {
        PageTrial trial = trial_of(phase, 2, offers);
        page_tap(&trial, GUI_NOTHING);
        assert_int_equal(trial.gui->item_count, count);
        page_click(&trial, i, 0.5f);
        assert_int_equal(stage_of(&trial)->pages.request, requests[i]);
    }
}

#define ASSERT_BUTTONS(phase, offers, ...)                                                         \
    assert_buttons(phase, offers, (RaceRequest[]){__VA_ARGS__},                                    \
                   COUNT_OF(((RaceRequest[]){__VA_ARGS__})))

static void a_page_has_a_button_for_what_is_offered_and_a_cup_only_continues(void **state) {
    (void)state;
    ASSERT_BUTTONS(PHASE_PAUSED, EVERYTHING, REQUEST_NONE, REQUEST_RESTART, REQUEST_NONE,
                   REQUEST_PHOTO, REQUEST_QUIT);
    ASSERT_BUTTONS(PHASE_PAUSED, CUP, REQUEST_NONE, REQUEST_RESTART, REQUEST_NONE, REQUEST_QUIT);
    ASSERT_BUTTONS(PHASE_WRECKED, EVERYTHING, REQUEST_REWIND, REQUEST_RESTART, REQUEST_NONE,
                   REQUEST_QUIT);
    ASSERT_BUTTONS(PHASE_WRECKED, CUP, REQUEST_RESTART, REQUEST_NONE, REQUEST_QUIT);
    ASSERT_BUTTONS(PHASE_RESULTS, EVERYTHING, REQUEST_CONTINUE, REQUEST_RESTART, REQUEST_REPLAY);
    ASSERT_BUTTONS(PHASE_RESULTS, CUP, REQUEST_CONTINUE, REQUEST_REPLAY);
}

static void the_settings_open_from_the_pause_and_come_back_to_their_button(void **state) {
    (void)state;
    PageTrial trial = trial_of(PHASE_PAUSED, 2, EVERYTHING);
    page_choose(&trial, 2);
    assert_int_equal(stage_of(&trial)->screen.phase, PHASE_SETTINGS);
    assert_true(race_screen_is_paused(&stage_of(&trial)->screen));
    page_tap(&trial, GUI_BACK);
    assert_int_equal(stage_of(&trial)->screen.phase, PHASE_PAUSED);
    assert_int_equal(trial.gui->focus, 2);
}

static void results_are_in_order_of_position_and_mark_the_player(void **state) {
    (void)state;
    PageTrial trial = trial_of(PHASE_RESULTS, MAX_CARS, EVERYTHING);
    page_tap(&trial, GUI_NOTHING);
    DrawList list = page_draw(&trial);
    assert_true(drawn_in_colour(list, (Colour){.r = UINT8_MAX}).low.y >=
                drawn_in_colour(list, (Colour){.b = UINT8_MAX}).high.y);

    float marked_px = drawn_in_colour(list, THEME_ACCENT).area_px;
    stage_of(&trial)->entrants[5].player = 1;
    assert_true(drawn_in_colour(page_draw(&trial), THEME_ACCENT).area_px > marked_px + 1000);
    assert_int_equal(results_hero(&stage_of(&trial)->screen.result, stage_of(&trial)->entrants), 5);
}

static DrawList draw_loading(PixelSize window, float share, int tip) {
    const Track *track = &square_track()->track;
    Settings settings = settings_defaults();
    TrackCard card = {LONG_NAME, LONG_NAME LONG_NAME LONG_NAME, .road = track->road,
                      .finish_m = track->finish_m};
    canvas_begin(test_canvas);
    loading_screen_draw(test_canvas,
                        &(LoadingScreen){&card, "Race", &settings, tip, "Cooking", share}, window);
    return canvas_list(test_canvas);
}

static void the_loading_screen_fits_any_window(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        Drawn text = drawn_in_colour(draw_loading(WINDOWS[i], 1, i), THEME_TEXT);
        float margin = 0.03f * (float)WINDOWS[i].height;
        assert_true(text.low.x > margin && text.high.x < (float)WINDOWS[i].width - margin);
        assert_true(text.low.y > margin && text.high.y < (float)WINDOWS[i].height - margin);
    }
}

static void the_loading_bar_fills_in_proportion(void **state) {
    (void)state;
    float areas_px[3];
    const float shares[] = {0, 0.31f, 1};
    for (int i = 0; i < COUNT_OF(shares); i++) {
        areas_px[i] = drawn_in_colour(draw_loading(WINDOWS[1], shares[i], 0), THEME_ACCENT).area_px;
    }
    assert_near(ramp(areas_px[0], areas_px[2], areas_px[1]), shares[1], 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_page_fits_any_window_and_works_with_each_device),
        cmocka_unit_test(a_page_has_a_button_for_what_is_offered_and_a_cup_only_continues),
        cmocka_unit_test(the_settings_open_from_the_pause_and_come_back_to_their_button),
        cmocka_unit_test(results_are_in_order_of_position_and_mark_the_player),
        cmocka_unit_test(the_loading_screen_fits_any_window),
        cmocka_unit_test(the_loading_bar_fills_in_proportion),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
