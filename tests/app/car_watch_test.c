#include "app/car_watch.h"
#include "app/command.h"
#include "core/file.h"
#include "support/testing.h"
#include "support/tracks.h"

static Options options;
static Settings settings;
static Run run;
static CarWatch watch;
static Error error;
static double now_s;

static const char *save_car(const char *keys) {
    return scratch_file(
        "buggy/car.json",
        arena_printf(test_arena(), "{\"version\": 1, \"model\": \"m.glb\", %s", keys));
}

static int start_driving(void **state) {
    (void)state;
    Bytes model;
    const char *words[] = {"--car",   save_car("\"mass_kg\": 1400}"),
                           "--track", track_file_runway("dirt", ""),
                           "--mode",  "free-roam"};
    settings = settings_defaults();
    assert_succeeds(file_read(test_arena(), asset_path("cars/jackal/jackal.glb"), &model, &error) &&
                        file_write(scratch_path("buggy/m.glb"), model.data, model.size, &error) &&
                        options_parse(&RACE_COMMAND.syntax, COUNT_OF(words), (char **)words,
                                      &options, &error) &&
                        run_open(&run, &options, &settings, &error),
                    &error);
    watch = car_watch_begin(&run);
    run_ticks(&run, 20 * TICKS_PER_SECOND, NULL, NULL);
    return 0;
}

static int stop_driving(void **state) {
    (void)state;
    return run_close(&run, true, &error) ? 0 : 1;
}

/* Drives on for a second, and gives the one piece of news that it brought. */
static CarNews drive_a_second(void) {
    CarNews news = CAR_UNCHANGED;
    for (int frame = 0; frame < 60; frame++) {
        now_s += run_advance(&run, 1.0 / 60, NULL);
        CarNews polled = car_watch_poll(&watch, &run, now_s, &error);
        assert_true(polled == CAR_UNCHANGED || news == CAR_UNCHANGED);
        news = polled == CAR_UNCHANGED ? news : polled;
    }
    return news;
}

static float load_on_the_tyres_kg(void) {
    float load_n = 0;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        run_ticks(&run, 1, NULL, NULL);
        for (int i = 0; i < WHEEL_COUNT; i++) {
            load_n += run.current.cars[0].wheels[i].load_n / (2 * TICKS_PER_SECOND);
        }
    }
    return load_n / GRAVITY_MPS2;
}

static void a_saved_change_is_driven_within_a_second(void **state) {
    (void)state;
    assert_int_equal(drive_a_second(), CAR_UNCHANGED);
    assert_near(load_on_the_tyres_kg(), 1400, 30);
    assert_int_equal(run.current.cars[0].gear, 5);

    save_car("\"mass_kg\": 2000, \"gearbox\": {\"ratios\": [2.5, 1.6, 1]}}");
    assert_int_equal(drive_a_second(), CAR_RELOADED);
    assert_near(load_on_the_tyres_kg(), 2000, 40);
    assert_int_equal(run.current.cars[0].gear, 3);
    assert_between(v3_length(run.current.cars[0].velocity_mps), 30, 55);
}

static void a_bad_save_is_named_once_and_the_last_good_car_stays(void **state) {
    (void)state;
    const char *saves[][2] = {
        {"\"mass_kg\": -5}", "mass_kg"},
        {"\"mass_kg\": 2000, \"gearbox\": {\"ratios\": [1, 2]}}", "gearbox.ratios"},
        {"\"mass_kg\": 20", "not valid JSON"},
    };
    for (int i = 0; i < COUNT_OF(saves); i++) {
        save_car(saves[i][0]);
        assert_int_equal(drive_a_second(), CAR_REFUSED);
        assert_contains(error.message, saves[i][1]);
        assert_int_equal(drive_a_second(), CAR_UNCHANGED);
        assert_near(load_on_the_tyres_kg(), 1400, 30);
    }
    save_car("\"mass_kg\": 1200}");
    assert_int_equal(drive_a_second(), CAR_RELOADED);
    assert_near(load_on_the_tyres_kg(), 1200, 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_saved_change_is_driven_within_a_second, start_driving,
                                        stop_driving),
        cmocka_unit_test_setup_teardown(a_bad_save_is_named_once_and_the_last_good_car_stays,
                                        start_driving, stop_driving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
