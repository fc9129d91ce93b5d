#include "session/handling/handling.h"
#include "support/testing.h"

static Surfaces surfaces;
static Car jackal;
static HandlingReport report;

static int measure_jackal(void **state) {
    (void)state;
    Error error;
    assert_succeeds(
        surfaces_load(test_arena(), asset_path(SURFACES_FILE), &surfaces, &error) &&
            car_load(test_arena(), asset_path("cars/jackal/car.json"), &jackal, &error) &&
            handling_measure(&jackal, &surfaces, &report, &error),
        &error);
    return 0;
}

static double figure(const Measures *measures, const char *key) {
    const Measure *measure = measures_find(measures, key);
    assert_non_null(measure);
    return measure->value;
}

/* The ranges are written out again here, so that loosening the command's own does not pass. */
static void assert_jackal_figures(const Measures *measures) {
    assert_between(figure(measures, "launch_s"), 4, 6.5);
    assert_between(figure(measures, "launch_gravel_s"), figure(measures, "launch_s") + 0.3, 30);
    assert_between(figure(measures, "launch_sand_s"), figure(measures, "launch_gravel_s") + 0.3,
                   30);
    assert_between(figure(measures, "launch_mud_s"), figure(measures, "launch_gravel_s") + 0.3, 30);
    assert_between(figure(measures, "top_speed_kmh"), 165, 205);
    assert_between(figure(measures, "braking_m"), 38, 58);
    assert_between(figure(measures, "circle_g"), 0.7, 1);
    assert_between(figure(measures, "circle_roll_deg"), 4, 9);
    assert_between(figure(measures, "step_out_deg"), 25, 180);
    assert_between(figure(measures, "drift_s"), 5, 9);
    assert_between(figure(measures, "flick_s"), 0, 2);
    assert_between(figure(measures, "drop_travel_percent"), 85, 100);
    assert_between(figure(measures, "drop_lifted_s"), 0, 0);
    assert_between(figure(measures, "drop_settled_s"), 0, 2);
    assert_between(figure(measures, "whoops_front_percent"), 0, 50);
    assert_between(figure(measures, "whoops_rear_percent"), 0, 50);
    assert_between(figure(measures, "parked_uphill_cm"), 0, 1);
    assert_between(figure(measures, "parked_downhill_cm"), 0, 1);
    for (int i = 0; i < measures->count; i++) {
        const Measure *measure = &measures->items[i];
        check_between(measure->value, measure->low, measure->high, measure->key, __FILE__,
                      __LINE__);
    }
}

static void the_jackal_passes_every_row(void **state) {
    (void)state;
    assert_jackal_figures(&report.usual);
}

static void it_still_does_with_the_substep_halved_and_hardly_changes(void **state) {
    (void)state;
    assert_jackal_figures(&report.fine);
    assert_memory_not_equal(&report.usual, &report.fine, sizeof report.fine);
    assert_int_equal(report.changes.count, 4);
    for (int i = 0; i < report.changes.count; i++) {
        assert_between(report.changes.items[i].value, 0, 3);
    }
}

static void top_speed_is_what_the_gearing_gives_less_a_little_slip(void **state) {
    (void)state;
    const GearboxDef *gearbox = &jackal.tuning.gearbox;
    double ratio = gearbox->ratios.values[gearbox->ratios.count - 1] * gearbox->final_ratio;
    double geared_kmh = jackal.tuning.engine.limit_rpm / ratio * 2 * PI * 0.45 * 60 / 1000;
    assert_between(figure(&report.usual, "top_speed_kmh") / geared_kmh, 0.92, 1);
}

static void a_bad_car_misses_the_rows_that_it_should(void **state) {
    (void)state;
    static Car bad;
    static HandlingReport figures;
    bad = jackal;
    bad.tuning.handbrake_nm = 300;
    bad.tuning.drag_area_m2 = 4;
    for (int axle = 0; axle < AXLE_COUNT; axle++) {
        bad.tuning.axles[axle].brake_nm /= 3;
        bad.tuning.axles[axle].suspension.rebound_nspm = 100;
        bad.tuning.axles[axle].suspension.bump_nspm = 100;
    }
    Error error;
    assert_succeeds(handling_measure(&bad, &surfaces, &figures, &error), &error);
    const char *missed[] = {"parked_uphill_cm", "top_speed_revs_percent", "braking_m",
                            "drop_settled_s"};
    for (int i = 0; i < COUNT_OF(missed); i++) {
        assert_false(measure_passes(measures_find(&figures.usual, missed[i])));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_jackal_passes_every_row),
        cmocka_unit_test(it_still_does_with_the_substep_halved_and_hardly_changes),
        cmocka_unit_test(top_speed_is_what_the_gearing_gives_less_a_little_slip),
        cmocka_unit_test(a_bad_car_misses_the_rows_that_it_should),
    };
    return cmocka_run_group_tests(tests, measure_jackal, NULL);
}
