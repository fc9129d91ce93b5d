#include "racing.h"
#include "sim/race/marshal.h"
#include "sim/race/placing.h"
#include "support/sample.h"
#include "support/testing.h"
#include "support/tracks.h"

static void crossings_and_stages_are_raced_to_the_finish(void **state) {
    (void)state;
    const char *tracks[] = {track_file_eight(9), track_file_runway("gravel", "")};
    for (int i = 0; i < COUNT_OF(tracks); i++) {
        Session *session = racing_start(racing_load(tracks[i], i == 1), 3, 2, 1, DIFFICULTY_MEDIUM);
        assert_int_equal(racing_run_to_end(session), 0);
        assert_int_equal(session->sim->state.cars[0].standing.laps_done, i == 1 ? 1 : 2);
        session_destroy(session);
    }
}

static void the_proving_ground_is_raced_to_its_end(void **state) {
    (void)state;
    Session *session = racing_start(racing_load("proving", false), 2, 1, 1, DIFFICULTY_HARD);
    assert_int_equal(racing_run_to_end(session), 0);
    session_destroy(session);
}

static void the_slowest_driver_gets_going_from_every_reset_point(void **state) {
    (void)state;
    for (int reverse = 0; reverse < 2; reverse++) {
        const RaceContent *content = racing_load("gorge", reverse);
        const Road *road = &content->track.road;
        Session *session = racing_start(content, 1, MAX_LAPS, 1, DIFFICULTY_EASY);
        const CarState *car = &session->sim->state.cars[0];
        racing_run_for(session, COUNTDOWN_S + 1);

        for (int lost_at_m = 5; (float)lost_at_m < road->length_m; lost_at_m += SAMPLE(10, 200)) {
            RoadPlace point = placing_reset_point(road, (float)lost_at_m);
            assert_between(point.distance_m, lost_at_m - 120, lost_at_m);
            marshal_set_down(session->sim, 0, point);
            session->drivers[0] = driver_create(DIFFICULTY_EASY, 1, 0);
            float began_s = sim_time_s(session->sim);
            while (car->progress.earned_m < (float)lost_at_m + 60) {
                session_tick(session, NULL);
                assert_between(sim_time_s(session->sim) - began_s, 0, 20);
            }
        }
        assert_int_equal(car->marshal.resets, 0);
        session_destroy(session);
    }
}

static void a_restored_session_runs_on_the_same_and_another_seed_does_not(void **state) {
    (void)state;
    const RaceContent *content = racing_load(track_file_paperclip(""), false);
    Session *session = racing_start(content, 6, 1, 1, DIFFICULTY_PRO);
    Session *other = racing_start(content, 6, 1, 2, DIFFICULTY_PRO);
    static SessionState saved;
    racing_run_for(session, 12);
    session_save(session, &saved);
    racing_run_for(session, 8);
    racing_run_for(other, 20);
    assert_int_not_equal(sim_hash(session->sim), sim_hash(other->sim));

    session_restore(other, &saved);
    racing_run_for(other, 8);
    assert_int_equal(sim_hash(session->sim), sim_hash(other->sim));
    session_destroy(session);
    session_destroy(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crossings_and_stages_are_raced_to_the_finish),
        cmocka_unit_test(the_proving_ground_is_raced_to_its_end),
        cmocka_unit_test(the_slowest_driver_gets_going_from_every_reset_point),
        cmocka_unit_test(a_restored_session_runs_on_the_same_and_another_seed_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
