#include "session/racing.h"
#include "support/testing.h"

static const char *stage_file(const char *name, const char *points) {
    Arena *arena = test_arena();
    return scratch_file(
        arena_printf(arena, "%s/track.json", name),
        arena_printf(arena, "{\"version\": 1, \"road\": {\"closed\": false, \"points\": [%s]}}",
                     points));
}

static void assert_parked_on_the_run_off(const Sim *sim, int index) {
    const CarState *car = &sim->state.cars[index];
    const Track *track = sim->track;
    RoadPlace place = road_nearest(&track->road, car->vehicle.body.pose.position);
    assert_between(v3_length(car->vehicle.body.velocity_mps), 0, 0.5);
    assert_between(place.distance_m, track->finish_m, track->road.length_m - 1);
    assert_between(fabsf(place.offset_m), 0, 5 + ROAD_VERGE_M);
}

static void sixteen_cars_race_a_winding_hill_once_and_park(void **state) {
    (void)state;
    const char *hill = stage_file(
        "hill",
        "{\"at\": [0, 0, 0], \"width\": 10}, {\"at\": [20, 4, 60]}, {\"at\": [70, 10, 80]}, "
        "{\"at\": [90, 14, 140], \"surface\": \"gravel\"}, {\"at\": [60, 10, 200]}");
    const RaceContent *content = racing_load(hill, true);
    Session *session = racing_start(content, MAX_CARS, 3, 1, DIFFICULTY_HARD);
    const Sim *sim = session->sim;
    for (int i = 0; i < MAX_CARS; i++) {
        RoadPlace place =
            road_nearest(&content->track.road, sim->state.cars[i].vehicle.body.pose.position);
        assert_between(place.distance_m, 5, content->track.start_m - 2);
        assert_between(fabsf(place.offset_m), 1.5, 4);
    }
    while (!session_finished(session, MAX_CARS)) {
        racing_run_for(session, 1);
        assert_between(sim_time_s(sim), -COUNTDOWN_S, 45);
    }
    racing_run_for(session, 10);

    RaceFrame frame;
    sim_describe(sim, &frame);
    assert_int_equal(frame.laps, 1);
    for (int i = 0; i < MAX_CARS; i++) {
        assert_parked_on_the_run_off(sim, i);
        assert_int_equal(frame.cars[i].laps_done, 1);
        for (int j = 0; j < MAX_CARS; j++) {
            assert_int_equal(frame.cars[i].position < frame.cars[j].position,
                             frame.cars[i].total_s < frame.cars[j].total_s);
            Vec3 apart = v3_sub(frame.cars[i].pose.position, frame.cars[j].pose.position);
            assert_true(i == j || v3_length(apart) > 2.3f);
        }
    }
    session_destroy(session);
}

static void a_car_that_finishes_flat_out_has_room_to_stop(void **state) {
    (void)state;
    const char *strip = stage_file("strip", "{\"at\": [0, 0, 0], \"width\": 10}, "
                                            "{\"at\": [0, 0, 250]}, {\"at\": [0, 0, 500]}, "
                                            "{\"at\": [0, 0, 750]}");
    for (int reverse = 0; reverse < 2; reverse++) {
        Session *session = racing_start(racing_load(strip, reverse), 1, 1, 1, DIFFICULTY_PRO);
        const CarState *car = &session->sim->state.cars[0];
        racing_run_to_end(session);
        assert_between(v3_length(car->vehicle.body.velocity_mps) * KMH_PER_MPS, 160, 250);
        racing_run_for(session, 14);
        assert_parked_on_the_run_off(session->sim, 0);
        assert_int_equal(car->marshal.resets, 0);
        session_destroy(session);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sixteen_cars_race_a_winding_hill_once_and_park),
        cmocka_unit_test(a_car_that_finishes_flat_out_has_room_to_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
