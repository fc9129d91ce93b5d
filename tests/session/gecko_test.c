#include "session/handling/aims.h"
#include "session/handling/handling.h"
#include "solo.h"
#include "support/testing.h"

static const char *const TRACKS[] = {"gorge", "docks", "pines", "dunes", "dunes-stage"};
#define CIRCUITS (COUNT_OF(TRACKS) - 1) /* a stage has no flying lap */

static bool full;
static Surfaces surfaces;
static Car gecko;
static HandlingReport report;

static int measure_gecko(void **state) {
    (void)state;
    Error error;
    assert_succeeds(surfaces_load(test_arena(), asset_path(SURFACES_FILE), &surfaces, &error) &&
                        car_load(test_arena(), asset_path("cars/gecko/car.json"), &gecko, &error) &&
                        handling_measure(&gecko, &surfaces, &report, &error),
                    &error);
    return 0;
}

static double figure(const char *key) {
    const Measure *measure = measures_find(&report.usual, key);
    assert_non_null(measure);
    return measure->value;
}

static void assert_all_pass(const Measures *measures) {
    assert_true(measures->count > 0);
    for (int i = 0; i < measures->count; i++) {
        const Measure *measure = &measures->items[i];
        check_between(measure->value, measure->low, measure->high, measure->key, __FILE__,
                      __LINE__);
    }
}

static void it_passes_every_row_of_the_light_class(void **state) {
    (void)state;
    assert_string_equal(report.class_name, "light");
    assert_all_pass(&report.usual);
    assert_all_pass(&report.fine);
    assert_all_pass(&report.changes);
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

static float pro_lap_s(const char *car, const char *track) {
    Solo *solo = solo_start(racing_load_car(car, track, false), DIFFICULTY_PRO, 0, 1);
    float lap_s = solo_flying_lap_s(solo);
    solo_end(solo);
    return lap_s;
}

static void it_laps_within_four_percent_of_the_jackal(void **state) {
    (void)state;
    for (int i = 0; i < (full ? CIRCUITS : 1); i++) {
        float gecko_s = pro_lap_s("gecko", TRACKS[i]);
        float jackal_s = pro_lap_s("jackal", TRACKS[i]);
        print_message("%s: Gecko %.1f s, Jackal %.1f s\n", TRACKS[i], gecko_s, jackal_s);
        assert_between(gecko_s / jackal_s, 0.96, 1.04);
    }
}

static void assert_few_resets(const char *track, bool reverse) {
    const RaceContent *content = racing_load_car("gecko", track, reverse);
    int cars = full ? 8 : 3;
    int laps = 0;
    int resets = 0;
    for (int race = 0; race < (full ? DIFFICULTY_COUNT : 1); race++) {
        Session *session =
            racing_start(content, cars, full ? 2 : 1, 1 + race, DIFFICULTY_PRO - race);
        resets += racing_run_to_end(session);
        laps += cars * session->sim->laps;
        session_destroy(session);
    }
    print_message("%s%s: %d resets in %d laps\n", track, reverse ? " reversed" : "", resets, laps);
    assert_between(20 * resets, 0, laps - 1);
}

static void a_field_needs_under_one_reset_in_twenty_laps(void **state) {
    (void)state;
    for (int i = 0; i < (full ? 2 * COUNT_OF(TRACKS) : 1); i++) {
        assert_few_resets(TRACKS[i / 2], i % 2);
    }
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
