#include "car_trials.h"
#include "racing.h"
#include "session/handling/aims.h"
#include "support/testing.h"

static bool full;
static const HandlingReport *report;

static int measure_gecko(void **state) {
    (void)state;
    report = car_trials_measure("gecko");
    return 0;
}

static double figure(const char *key) {
    return car_trials_figure(report, key);
}

static void it_passes_every_row_of_the_light_class(void **state) {
    (void)state;
    assert_passes_every_row(report, "light");
}

static void a_class_goes_by_weight(void **state) {
    (void)state;
    assert_string_equal(class_aims_for(&(CarTuning){.mass_kg = 1099})->name, "light");
    assert_string_equal(class_aims_for(&(CarTuning){.mass_kg = 1100})->name, "buggy");
    assert_string_equal(class_aims_for(&(CarTuning){.mass_kg = 20000})->name, "truck");
}

/* The Jackal takes 1.7 times as long on sand as on dirt, and 2.3 times on mud. */
static void it_grips_where_the_jackal_spins_and_is_slower_flat_out(void **state) {
    (void)state;
    assert_between(figure("launch_sand_s") / figure("launch_s"), 1, 1.35);
    assert_between(figure("launch_mud_s") / figure("launch_s"), 1, 1.6);
    assert_between(figure("step_out_deg"), 5, 20);
    assert_between(figure("top_speed_kmh"), 145, 164);
}

static void it_laps_within_four_percent_of_the_jackal(void **state) {
    (void)state;
    assert_laps_within_four_percent_of_the_jackal("gecko", full);
}

static void a_field_needs_under_one_reset_in_twenty_laps(void **state) {
    (void)state;
    assert_under_one_reset_in_twenty_laps("gecko", full);
}

int main(int argc, char **argv) {
    full = racing_is_full(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_passes_every_row_of_the_light_class),
        cmocka_unit_test(a_class_goes_by_weight),
        cmocka_unit_test(it_grips_where_the_jackal_spins_and_is_slower_flat_out),
        cmocka_unit_test(it_laps_within_four_percent_of_the_jackal),
        cmocka_unit_test(a_field_needs_under_one_reset_in_twenty_laps),
    };
    return cmocka_run_group_tests(tests, measure_gecko, NULL);
}
