#include "car_trials.h"

#include "solo.h"
#include "support/testing.h"

static const char *const TRACKS[] = {"gorge", "docks", "pines", "dunes", "dunes-stage"};
#define CIRCUITS (COUNT_OF(TRACKS) - 1) /* a stage has no flying lap */

const HandlingReport *car_trials_measure(const char *car) {
    Surfaces surfaces;
    Car loaded;
    Error error;
    HandlingReport *report = ARENA_NEW(test_arena(), HandlingReport);
    const char *path;
    assert_succeeds(surfaces_load(test_arena(), asset_path(SURFACES_FILE), &surfaces, &error) &&
                        library_find(test_arena(), &(Library){0}, "car", car, &path, &error) &&
                        car_load(test_arena(), path, &loaded, &error) &&
                        handling_measure(&loaded, &surfaces, report, &error),
                    &error);
    return report;
}

double car_trials_figure(const HandlingReport *report, const char *key) {
    const Measure *measure = measures_find(&report->usual, key);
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

void assert_passes_every_row(const HandlingReport *report, const char *class_name) {
    assert_string_equal(report->class_name, class_name);
    assert_all_pass(&report->usual);
    assert_all_pass(&report->fine);
    assert_all_pass(&report->changes);
}

static float pro_lap_s(const char *car, const char *track) {
    Solo *solo = solo_start(racing_load_car(car, track, false), DIFFICULTY_PRO, 0, 1);
    float lap_s = solo_flying_lap_s(solo);
    solo_end(solo);
    return lap_s;
}

void assert_laps_within_four_percent_of_the_jackal(const char *car, bool full) {
    for (int i = 0; i < (full ? CIRCUITS : 1); i++) {
        float lap_s = pro_lap_s(car, TRACKS[i]);
        float jackal_s = pro_lap_s("jackal", TRACKS[i]);
        print_message("%s: %s %.1f s, jackal %.1f s\n", TRACKS[i], car, lap_s, jackal_s);
        assert_between(lap_s / jackal_s, 0.96, 1.04);
    }
}

static void assert_few_resets(const char *car, const char *track, bool reverse, bool full) {
    const RaceContent *content = racing_load_car(car, track, reverse);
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

void assert_under_one_reset_in_twenty_laps(const char *car, bool full) {
    for (int i = 0; i < (full ? 2 * COUNT_OF(TRACKS) : 1); i++) {
        assert_few_resets(car, TRACKS[i / 2], i % 2, full);
    }
}
