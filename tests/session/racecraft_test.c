/* How AI drivers race each other. `--full` runs the whole samples that docs/ai.md quotes. */

#include "racing.h"
#include "support/testing.h"

#define HARD_CONTACT_MPS (15 / KMH_PER_MPS)

static bool full;
static const RaceContent *gorges[2];

static const RaceContent *gorge(bool reverse) {
    gorges[reverse] = gorges[reverse] ? gorges[reverse] : racing_load("gorge", reverse);
    return gorges[reverse];
}

typedef struct {
    int starts;
    int laps;
    int resets;
    int contacts;
    int hard_contacts; /* like contacts, each counts for both cars */
    int overtakes;
} Tally;

static bool is_hard_contact(const SimEvent *event) {
    return event->kind == EVENT_HIT && event->other_car >= 0 &&
           event->closing_mps > HARD_CONTACT_MPS;
}

/* Runs a race to its end, and destroys it. Gives its winner. */
static int race(Session *session, Tally *tally) {
    const Sim *sim = session->sim;
    int winner = -1;
    while (!session_finished(session, sim->car_count)) {
        session_tick(session, NULL);
        assert_between(sim_time_s(sim), -COUNTDOWN_S,
                       30 + (float)sim->laps * sim->track->road.length_m / 10);
        for (int i = 0; i < session->events.count; i++) {
            tally->hard_contacts += 2 * is_hard_contact(&session->events.items[i]);
        }
    }
    for (int i = 0; i < sim->car_count; i++) {
        const CarState *car = &sim->state.cars[i];
        int quicker = 0;
        for (int j = 0; j < sim->car_count; j++) {
            quicker += sim->state.cars[j].standing.lap_began_s < car->standing.lap_began_s;
        }
        assert_int_equal(car->standing.position, quicker + 1);
        tally->starts++;
        tally->laps += car->standing.laps_done;
        tally->resets += car->marshal.resets;
        tally->contacts += car->standing.car_contacts;
        tally->overtakes += car->standing.overtakes;
        winner = car->standing.position == 1 ? i : winner;
    }
    session_destroy(session);
    return winner;
}

static void assert_clean(const char *name, const Tally *tally) {
    print_message("%s: %d cars finished %d laps with %d resets; for each car %.2f overtakes and "
                  "%.2f contacts, %.3f of them hard\n",
                  name, tally->starts, tally->laps, tally->resets,
                  (double)tally->overtakes / tally->starts, (double)tally->contacts / tally->starts,
                  (double)tally->hard_contacts / tally->starts);
    assert_true(tally->resets * 20 < tally->laps);
    assert_true(tally->hard_contacts < tally->starts);
}

static void eight_cars_race_the_gorge_cleanly_both_ways(void **state) {
    (void)state;
    for (int reverse = 0; reverse < (full ? 2 : 1); reverse++) {
        Tally tally = {0};
        for (int seed = 1; seed <= (full ? 20 : 1); seed++) {
            race(racing_start(gorge(reverse), 8, full ? 3 : 1, seed, DIFFICULTY_MEDIUM), &tally);
        }
        assert_clean(reverse ? "reverse" : "forward", &tally);
    }
}

static void sixteen_cars_get_through_the_first_corner_and_finish(void **state) {
    (void)state;
    Tally tally = {0};
    for (int run = 0; run < (full ? 2 * DIFFICULTY_COUNT : 1); run++) {
        Difficulty difficulty = DIFFICULTY_PRO - run / 2;
        race(racing_start(gorge(run % 2 == 0), MAX_CARS, full ? 3 : 1, run + 1, difficulty),
             &tally);
    }
    assert_clean("sixteen", &tally);
}

/* A player starts last, and here a pro drives that car. */
static Session *start_pro_behind(const RaceContent *content, int easy_count, int laps, int seed) {
    SessionDesc desc = {content,          racing_settings(), .difficulty = DIFFICULTY_EASY,
                        .laps = laps,     .seed = seed,      .players = 1,
                        .ai = easy_count, .autopilot = true};
    Session *session = session_create(test_arena(), &desc);
    session->drivers[0] = driver_create(DIFFICULTY_PRO, (uint64_t)seed, 0);
    return session;
}

/* The short sample has all three laps too, as one lap is not always room for seven passes. */
static void a_pro_comes_from_last_to_beat_seven_easy_drivers(void **state) {
    (void)state;
    int races = full ? 10 : 1;
    int wins = 0;
    Tally tally = {0};
    for (int seed = 1; seed <= races; seed++) {
        wins += race(start_pro_behind(gorge(false), 7, 3, seed), &tally) == 0;
    }
    print_message("the pro won %d of %d\n", wins, races);
    assert_clean("pro and easy", &tally);
    assert_true(wins * 10 >= races * 8);
}

int main(int argc, char **argv) {
    full = racing_is_full(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_cars_race_the_gorge_cleanly_both_ways),
        cmocka_unit_test(sixteen_cars_get_through_the_first_corner_and_finish),
        cmocka_unit_test(a_pro_comes_from_last_to_beat_seven_easy_drivers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
