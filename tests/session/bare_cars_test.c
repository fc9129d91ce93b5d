#include "car_trials.h"
#include "racing.h"
#include "support/kit_car.h"
#include "support/testing.h"

static bool full;

static const struct {
    const char *name;
    const KitShape *shape;
} KINDS[] = {{"toy", &KIT_TOY}, {"hatchback", &KIT_HATCHBACK}, {"monster", &KIT_MONSTER_TRUCK}};

/* Gives its folder, which holds nothing else. */
static const char *write_car(int kind) {
    const char *folder = arena_printf(test_arena(), "cars/%s", KINDS[kind].name);
    kit_car_write(arena_printf(test_arena(), "%s/model.obj", folder),
                  &(KitCar){*KINDS[kind].shape, .tyres = {"Tire", "Tire.1", "Tire.2", "Tire.3"}});
    return scratch_path(folder);
}

static void each_is_quick_stable_and_lands_a_drop(void **state) {
    (void)state;
    for (int kind = 0; kind < (full ? COUNT_OF(KINDS) : 1); kind++) {
        const HandlingReport *report = car_trials_measure(write_car(kind));
        assert_between(car_trials_figure(report, "launch_s"), 4, 7);
        assert_between(car_trials_figure(report, "braking_m"), 35, 60);
        assert_between(car_trials_figure(report, "circle_g"), 0.7, 1);
        assert_between(car_trials_figure(report, "flick_s"), 0, 2);
        assert_between(car_trials_figure(report, "circle_tilt_deg"), 0, 20);
        assert_between(car_trials_figure(report, "drop_settled_s"), 0, 2);
    }
}

static void each_races_with_under_one_reset_in_twenty_laps(void **state) {
    (void)state;
    for (int kind = 0; kind < (full ? COUNT_OF(KINDS) : 1); kind++) {
        print_message("%s\n", KINDS[kind].name);
        assert_under_one_reset_in_twenty_laps(write_car(kind), false);
    }
}

int main(int argc, char **argv) {
    full = racing_is_full(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_quick_stable_and_lands_a_drop),
        cmocka_unit_test(each_races_with_under_one_reset_in_twenty_laps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
