#include "solo.h"
#include "support/sample.h"
#include "support/testing.h"

#define LEAST_FLIGHT_S 0.35f

static bool full;

/* What a car meets in a flying lap. */
typedef struct {
    float time_s;
    float wading_s;
    float muddy_s;
    int flights;
    float worst_landing_grade; /* of the road; positive is uphill */
} Outing;

static bool is_in_the_air(const CarFrame *car) {
    for (int i = 0; i < WHEEL_COUNT; i++) {
        if (car->wheels[i].load_n > 0) {
            return false;
        }
    }
    return true;
}

static float seconds_on(const RaceContent *content, const CarFrame *car, const char *name) {
    Error error;
    int surface = 0;
    assert_succeeds(surfaces_find(content->track.surfaces, name, &surface, &error), &error);
    return car->wheels[0].surface == surface ? TICK_S : 0;
}

static Outing drive_a_lap(const RaceContent *content, Difficulty difficulty) {
    static RaceFrame frame;
    const Road *road = &content->track.road;
    const CarFrame *car = &frame.cars[0];
    const float run_up_m = 100;
    Solo *solo = solo_start(content, difficulty, 0, 1);
    solo_run_to(solo, run_up_m);

    Outing outing = {.worst_landing_grade = -INFINITY};
    float flown_s = 0;
    while (solo->now.car->progress.earned_m < run_up_m + road->length_m) {
        solo_tick(solo);
        sim_describe(solo->session->sim, &frame);
        outing.time_s += TICK_S;
        outing.wading_s += seconds_on(content, car, "water");
        outing.muddy_s += seconds_on(content, car, "mud");
        if (!is_in_the_air(car) && flown_s > LEAST_FLIGHT_S) {
            float grade = road_sample_at(road, fmodf(car->progress_m, road->length_m)).grade;
            outing.worst_landing_grade = greater(outing.worst_landing_grade, grade);
            outing.flights++;
        }
        flown_s = is_in_the_air(car) ? flown_s + TICK_S : 0;
    }
    solo_end(solo);
    return outing;
}

static void either_way_a_lap_has_a_ford_mud_and_two_flights_that_land_downhill(void **state) {
    (void)state;
    for (int reverse = 0; reverse < SAMPLE(2, 1); reverse++) {
        Outing outing = drive_a_lap(racing_load("pines", reverse), DIFFICULTY_PRO);
        print_message(
            "%.1f s: %.1f in water, %.1f in mud; %d flights, landing on %.0f%% at worst\n",
            outing.time_s, outing.wading_s, outing.muddy_s, outing.flights,
            100 * outing.worst_landing_grade);
        assert_between(outing.time_s, 65, 85);
        assert_between(outing.wading_s, 0.5, 3);
        assert_between(outing.muddy_s, 2, 5);
        assert_int_equal(outing.flights, 2);
        assert_between(outing.worst_landing_grade, -0.25, -0.02);
    }
}

/* The short sample is one lap by the widest car, which under the sanitizers is left out. */
static void every_car_needs_under_one_reset_in_twenty_laps(void **state) {
    (void)state;
    static const char *const CARS[] = {"mule", "jackal", "gecko"};
    const int cars = full ? 8 : 4;
    const int laps = full ? 3 : 1;
    const int races = full ? 2 * COUNT_OF(CARS) : 1;
    if (SAMPLE(false, !full)) {
        skip();
    }
    for (int race = 0; race < races; race++) {
        const RaceContent *content = racing_load_car(CARS[race / 2], "pines", race % 2);
        Session *session = racing_start(content, cars, laps, 1 + race, DIFFICULTY_HARD);
        int resets = racing_run_to_end(session);
        session_destroy(session);
        print_message("%s%s: %d resets in %d laps\n", CARS[race / 2], race % 2 ? " reversed" : "",
                      resets, cars * laps);
        assert_between(20 * resets, 0, cars * laps - 1);
    }
}

int main(int argc, char **argv) {
    full = racing_is_full(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(either_way_a_lap_has_a_ford_mud_and_two_flights_that_land_downhill),
        cmocka_unit_test(every_car_needs_under_one_reset_in_twenty_laps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
