#include "racing.h"
#include "support/key_driver.h"
#include "support/sample.h"
#include "support/testing.h"

#define LAPS SAMPLE(10, 2)

static const char *const CARS[] = {"jackal", "mule", "gecko"};

static bool full;

/* Gives the total time. */
static float race(const RaceContent *content, bool autopilot) {
    Settings settings = settings_defaults();
    SessionDesc desc = {content,   &settings,    .difficulty = DIFFICULTY_MEDIUM, .laps = LAPS,
                        .seed = 1, .players = 1, .autopilot = autopilot};
    Session *session = session_create(test_arena(), &desc);
    const CarState *car = &session->sim->state.cars[0];
    KeyDriver driver = {.late_ticks = 18, .tap_ticks = 8, .daring = 0.87f};
    float off_road_s = 0;

    while (!session_finished(session, 1)) {
        key_driver_tick(&driver, session);
        off_road_s += car->progress.detour_m > 0 ? TICK_S : 0;
        assert_int_equal(car->marshal.resets, 0);
        assert_between(sim_time_s(session->sim), -COUNTDOWN_S, LAPS * 150);
    }
    float total_s = car->standing.lap_began_s;
    print_message("%s: %.1f s, of which %.1f s off the road\n", autopilot ? "medium AI" : "keys",
                  total_s, off_road_s);
    session_destroy(session);
    return total_s;
}

static void a_late_driver_on_keys_laps_gorge_within_115_percent_of_the_medium_ai(void **state) {
    (void)state;
    for (int i = 0; i < (full ? COUNT_OF(CARS) : 1); i++) {
        const RaceContent *content = racing_load_car(CARS[i], "gorge", false);
        float keys_s = race(content, false);
        assert_between(keys_s / race(content, true), 0.9, 1.15);
    }
}

int main(int argc, char **argv) {
    full = racing_is_full(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_driver_on_keys_laps_gorge_within_115_percent_of_the_medium_ai),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
