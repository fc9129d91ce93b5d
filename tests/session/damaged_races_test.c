#include "racing.h"
#include "support/sample.h"
#include "support/testing.h"

static bool full;

static Session *start(const RaceContent *content, int cars, int laps, int seed) {
    SessionDesc desc = {content,
                        racing_settings(),
                        .difficulty = (Difficulty)(seed % DIFFICULTY_COUNT),
                        .damage = DAMAGE_FULL,
                        .laps = laps,
                        .seed = seed,
                        .ai = cars};
    return session_create(test_arena(), &desc);
}

/* The shipped tracks each way round; without `--full`, only the first of those. */
static const RaceContent *course(int index) {
    static const RaceContent *courses[4];
    if (!courses[index]) {
        courses[index] = racing_load(index < 2 ? "gorge" : "docks", index % 2);
    }
    return courses[index];
}

typedef struct {
    int cars;
    int wrecks;
    int crashes;
    int landings;
    int parts;
    float worst_body;
} Tally;

static void race(Session *session, Tally *tally) {
    const Sim *sim = session->sim;
    while (!session_finished(session, sim->car_count)) {
        session_tick(session, NULL);
        assert_between(sim_time_s(sim), -COUNTDOWN_S, 200 * sim->laps);
        for (int i = 0; i < session->events.count; i++) {
            SimEventKind kind = session->events.items[i].kind;
            tally->wrecks += kind == EVENT_WRECKED;
            tally->crashes += kind == EVENT_CRASHED;
            tally->landings += kind == EVENT_LANDED;
            tally->parts += kind == EVENT_TORN;
        }
    }
    for (int i = 0; i < sim->car_count; i++) {
        tally->cars++;
        tally->worst_body = greater(tally->worst_body, sim->state.cars[i].damage.body);
    }
}

static void ordinary_racing_lands_its_jumps_and_wrecks_nobody(void **state) {
    (void)state;
    Tally tally = {0};
    for (int i = 0; i < (full ? 16 : 1); i++) {
        Session *session =
            start(course(i / 4), full ? MAX_CARS : SAMPLE(3, 1), full ? 2 : 1, i + 3);
        race(session, &tally);
        session_destroy(session);
    }
    print_message(
        "%d cars: %d wrecks, %d big crashes, %d landings, %d parts lost, worst body %.2f\n",
        tally.cars, tally.wrecks, tally.crashes, tally.landings, tally.parts, tally.worst_body);
    assert_true(tally.landings >= tally.cars);
    assert_between(tally.crashes, 0, tally.cars * 0.1);
    assert_between(tally.wrecks, 0, tally.cars * 0.01);
}

static void a_driver_brings_home_a_car_that_is_all_but_wrecked(void **state) {
    (void)state;
    for (int i = 0; i < (full ? 16 : 1); i++) {
        Session *session = start(course(i / 4), 1, 1, i + 1);
        CarState *car = &session->sim->state.cars[0];
        car->damage = (Damage){.engine = 0.9f, .steering = 1, .pull = i % 2 ? 1 : -1};
        race(session, &(Tally){0});
        print_message("%.1f s, %d resets, %s\n", sim_time_s(session->sim), car->marshal.resets,
                      sim_finished(session->sim, 0) ? "finished" : "wrecked");
        assert_true(sim_finished(session->sim, 0) && car->marshal.resets == 0);
        session_destroy(session);
    }
}

static void the_field_goes_by_a_wrecked_leader_and_the_race_ends(void **state) {
    (void)state;
    Session *session = start(course(0), SAMPLE(4, 2), 1, 1);
    Sim *sim = session->sim;
    racing_run_for(session, 25);
    int leader = 0;
    while (sim->state.cars[leader].standing.position != 1) {
        leader++;
    }
    sim->state.cars[leader].damage.engine = 1;
    Tally tally = {0};
    race(session, &tally);
    assert_int_equal(tally.wrecks, 1);
    assert_int_equal(tally.crashes, 0);
    assert_int_equal(sim->state.cars[leader].standing.position, sim->car_count);
    for (int i = 0; i < sim->car_count; i++) {
        assert_int_equal(sim_finished(sim, i), i != leader);
    }
    session_destroy(session);
}

int main(int argc, char **argv) {
    full = racing_is_full(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_racing_lands_its_jumps_and_wrecks_nobody),
        cmocka_unit_test(a_driver_brings_home_a_car_that_is_all_but_wrecked),
        cmocka_unit_test(the_field_goes_by_a_wrecked_leader_and_the_race_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
