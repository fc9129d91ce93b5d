#include "screens/page_check.h"
#include "support/drawn.h"
#include "support/test_canvas.h"
#include "support/testing.h"

#include "screens/career/cup_pages.h"

#include <string.h>

#define RACE "{\"track\": \"gorge\", \"reverse\": true, \"time\": \"08:30\", \"laps\": 2}"
#define PRIZE(name, medal)                                                                         \
    "{\"name\": \"" name "\", \"colour\": \"#00ff00\", \"medal\": \"" medal "\"}"

static const char CUPS[] =
    "{\"version\": 1, \"rival_cars\": [\"jackal\"], \"cups\": ["
    "{\"name\": \"Short\", \"races\": [" RACE ", {\"track\": \"docks\"}], "
    "\"prizes\": [" PRIZE("Lime",
                          "silver") "]},"
                                    "{\"name\": \"A cup with a name that goes on for much longer "
                                    "than there is any room for\", "
                                    "\"races\": [" RACE "," RACE "," RACE "," RACE "," RACE "," RACE
                                    "," RACE "," RACE "]},"
                                    "{\"name\": \"C\", \"races\": [{\"track\": \"not-here\"}]},"
                                    "{\"name\": \"D\", \"races\": [" RACE
                                    "]}, {\"name\": \"E\", \"races\": [" RACE "]},"
                                    "{\"name\": \"F\", \"races\": [" RACE "]}]}";

static struct {
    Career career;
    CupPages pages;
    CupPagesNews news;
} menu;

static Catalogue catalogue;
static Library library;
static Gui gui;

static void page(Gui *same, void *context) {
    (void)context;
    CupPagesNews news = cup_pages_run(&menu.pages, same);
    menu.news = news != CUP_PAGES_STAY ? news : menu.news;
}

static const PageTrial TRIAL = {.gui = &gui, page, &menu, sizeof menu};

static int open_group(void **state) {
    scratch_file("assets/cups.json", CUPS);
    library.extra_folder = scratch_path("assets");
    Error error;
    assert_succeeds(catalogue_read(test_arena(), &library, &catalogue, &error), &error);
    return create_test_canvas(state);
}

static int open_career(void **state) {
    (void)state;
    Error error;
    assert_succeeds(career_open(&menu.career, scratch_path("saves"), library, &error), &error);
    memset(menu.career.profile.players[0].name, 'W', FIELD_TEXT_SIZE - 1);
    return 0;
}

static int close_career(void **state) {
    (void)state;
    career_close(&menu.career);
    return 0;
}

static void open_pages(int players) {
    menu.news = CUP_PAGES_STAY;
    cup_pages_open(&menu.pages, &gui, &menu.career, &catalogue, players);
}

/* From the standings and back to them, as the game does it. Car i comes `first_place` + i. */
static RacePlan race(int first_place) {
    page_choose(&TRIAL, 0);
    assert_int_equal(menu.news, CUP_PAGES_RACE);
    RacePlan plan = cup_pages_plan(&menu.pages);
    static RaceFrame frame = {.car_count = CUP_FIELD};
    for (int i = 0; i < CUP_FIELD; i++) {
        frame.cars[i].position = 1 + (first_place - 1 + i) % CUP_FIELD;
    }
    championship_score(&menu.career, menu.career.cup, plan.players, &frame);
    menu.career.cup_scored = true;
    open_pages(plan.players);
    assert_int_equal(menu.pages.page, CUP_PAGE_STANDINGS);
    return plan;
}

static bool shows_the_prize(void) {
    for (int i = 0; i < 3; i++) {
        page_tap(&TRIAL, GUI_NOTHING);
    }
    return drawn_in_colour(page_draw(&TRIAL), (Colour){0, 255, 0, 255}).area_px > 0;
}

static void a_whole_cup_is_won_and_every_page_fits_any_window_and_device(void **state) {
    (void)state;
    open_pages(1);
    page_check(&TRIAL);
    page_choose(&TRIAL, 0);
    RacePlan plan = race(1);
    assert_string_equal(plan.track, "gorge");
    assert_true(plan.reverse && plan.own_time && plan.time_h == 8.5f && plan.laps == 2);
    page_check(&TRIAL);
    plan = race(2);
    assert_string_equal(plan.track, "docks");
    assert_false(plan.reverse || plan.own_time);

    page_choose(&TRIAL, 0);
    assert_int_equal(menu.pages.page, CUP_PAGE_CEREMONY);
    assert_true(shows_the_prize());
    page_check(&TRIAL);
    page_choose(&TRIAL, 0);
    assert_true(menu.pages.page == CUP_PAGE_LIST && gui.focus == 1);
    assert_null(championship_attempt(&menu.career, 0, 1));

    /* What was earned before is not earned again. */
    page_choose(&TRIAL, 0);
    race(1);
    race(1);
    page_choose(&TRIAL, 0);
    assert_false(shows_the_prize());
    page_tap(&TRIAL, GUI_BACK);

    page_choose(&TRIAL, 1);
    race(3);
    page_check(&TRIAL);
    page_tap(&TRIAL, GUI_BACK);
    page_tap(&TRIAL, GUI_BACK);
    assert_int_equal(menu.news, CUP_PAGES_LEFT);
}

static void a_locked_cup_and_a_missing_track_are_refused(void **state) {
    (void)state;
    open_pages(1);
    page_choose(&TRIAL, 2);
    assert_true(menu.pages.page == CUP_PAGE_LIST && gui.cue == CUE_REFUSE);
    cup_progress_edit(&menu.career.progress, menu.career.cups.cups[1].name)->medal = MEDAL_BRONZE;
    page_choose(&TRIAL, 2);
    page_choose(&TRIAL, 0);
    assert_true(menu.pages.page == CUP_PAGE_STANDINGS && gui.cue == CUE_REFUSE);
    assert_true(menu.news == CUP_PAGES_STAY && menu.career.cup == NO_CUP);
}

static void starting_again_is_asked_about_and_a_missed_medal_can_be_tried_for(void **state) {
    (void)state;
    open_pages(4);
    page_choose(&TRIAL, 0);
    assert_int_equal(race(5).ai, CUP_FIELD - 4);
    page_choose(&TRIAL, 2);
    page_check(&TRIAL);
    page_tap(&TRIAL, GUI_ACCEPT);
    assert_non_null(championship_attempt(&menu.career, 0, 4));
    page_choose(&TRIAL, 2);
    page_choose(&TRIAL, 1);
    assert_null(championship_attempt(&menu.career, 0, 4));

    race(5);
    race(5);
    page_choose(&TRIAL, 0);
    assert_false(shows_the_prize());
    page_check(&TRIAL);
    page_choose(&TRIAL, 0);
    assert_string_equal(race(1).track, "gorge");
}

static void a_race_that_was_left_is_offered_again(void **state) {
    (void)state;
    open_pages(1);
    page_choose(&TRIAL, 0);
    page_choose(&TRIAL, 0);
    open_pages(1);
    assert_true(menu.pages.page == CUP_PAGE_STANDINGS && menu.career.cup == NO_CUP);
    assert_string_equal(race(1).track, "gorge");
}

static void the_garage_leads_back_to_the_standings_with_the_new_car(void **state) {
    (void)state;
    open_pages(1);
    page_choose(&TRIAL, 0);
    page_choose(&TRIAL, 1);
    assert_int_equal(menu.news, CUP_PAGES_GARAGE);
    strcpy(menu.career.profile.players[0].car, "mule");
    open_pages(1);
    assert_string_equal(race(1).line_up.players[0].car, "mule");
}

static void with_no_cups_there_is_still_a_way_back(void **state) {
    (void)state;
    menu.career.cups = (Cups){0};
    open_pages(1);
    page_choose(&TRIAL, 0);
    assert_int_equal(menu.news, CUP_PAGES_LEFT);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_career, close_career)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_whole_cup_is_won_and_every_page_fits_any_window_and_device),
        TEST(a_locked_cup_and_a_missing_track_are_refused),
        TEST(starting_again_is_asked_about_and_a_missed_medal_can_be_tried_for),
        TEST(a_race_that_was_left_is_offered_again),
        TEST(the_garage_leads_back_to_the_standings_with_the_new_car),
        TEST(with_no_cups_there_is_still_a_way_back),
    };
    return cmocka_run_group_tests(tests, open_group, destroy_test_canvas);
}
