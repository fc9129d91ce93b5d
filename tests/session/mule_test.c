#include "car_trials.h"
#include "racing.h"
#include "support/testing.h"

static bool full;

static void it_passes_every_row_of_the_truck_class_and_is_the_fastest_flat_out(void **state) {
    (void)state;
    const HandlingReport *report = car_trials_measure("mule");
    assert_passes_every_row(report, "truck");
    /* The Jackal reaches 182 km/h, and rolls by 6.2 degrees. */
    assert_between(car_trials_figure(report, "top_speed_kmh"), 195, 220);
    assert_between(car_trials_figure(report, "circle_roll_deg"), 7, 12);
}

static void it_laps_within_four_percent_of_the_jackal(void **state) {
    (void)state;
    assert_laps_within_four_percent_of_the_jackal("mule", full);
}

static void a_field_needs_under_one_reset_in_twenty_laps(void **state) {
    (void)state;
    assert_under_one_reset_in_twenty_laps("mule", full);
}

int main(int argc, char **argv) {
    full = racing_is_full(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_passes_every_row_of_the_truck_class_and_is_the_fastest_flat_out),
        cmocka_unit_test(it_laps_within_four_percent_of_the_jackal),
        cmocka_unit_test(a_field_needs_under_one_reset_in_twenty_laps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
