#include "sim/yard.h"

static const Track *paperclip;

static int load_track(void **state) {
    (void)state;
    paperclip = yard_track(track_file_paperclip(""));
    return 0;
}

static void turn_over(Sim *sim, int car) {
    BodyState *body = yard_body(sim, car);
    body->pose.rotation = glms_quatv(PI, v3(0, 0, 1));
    body->pose.position.y += 1;
}

static float upness(Sim *sim, int car) {
    return axes_of(yard_body(sim, car)->pose.rotation).up.y;
}

static void holding_the_reset_key_resets_once(void **state) {
    (void)state;
    Sim *sim = yard_sim(paperclip, MODE_RACE, 1);
    yard_place(sim, 0, v3(-5, 0, 107), 2, 0);
    assert_int_equal(yard_run(sim, 2, (CarControls){.buttons = BUTTON_RESET}, EVENT_RESET), 1);
    assert_near(v3_distance(v3_flat(yard_body(sim, 0)->pose.position), v3(0, 0, 100)), 0, 0.1);
    assert_near(axes_of(yard_body(sim, 0)->pose.rotation).forward.z, 1, 0.001);
    sim_destroy(sim);
}

static void an_upturned_car_is_reset(void **state) {
    (void)state;
    Sim *sim = yard_sim(paperclip, MODE_RACE, 1);
    yard_place(sim, 0, v3(0, 0, 105), 0, 0);
    turn_over(sim, 0);
    assert_int_equal(yard_run(sim, 1.5f, (CarControls){0}, EVENT_RESET), 0);
    assert_int_equal(sim->state.cars[0].marshal.notice, NOTICE_UPTURNED);
    assert_int_equal(yard_run(sim, 2, (CarControls){0}, EVENT_RESET), 1);
    assert_near(upness(sim, 0), 1, 0.001);
    sim_destroy(sim);
}

static void a_lost_car_is_brought_back_to_where_it_left(void **state) {
    (void)state;
    Sim *sim = yard_sim(paperclip, MODE_RACE, 1);
    yard_place(sim, 0, v3(0, 0, 105), -PI / 2, 20);
    while (yard_run(sim, TICK_S, (CarControls){.throttle = 0.5f}, EVENT_RESET) == 0) {
        assert_between(sim_time_s(sim), 0, 15);
    }
    assert_near(v3_distance(v3_flat(yard_body(sim, 0)->pose.position), v3(0, 0, 100)), 0, 0.1);
    sim_destroy(sim);
}

static void in_free_roam_a_car_is_righted_where_it_lies(void **state) {
    (void)state;
    Sim *sim = yard_sim(paperclip, MODE_FREE_ROAM, 1);
    yard_place(sim, 0, v3(20, 0, 105), 0, 0);
    turn_over(sim, 0);
    assert_int_equal(yard_run(sim, 6, (CarControls){.handbrake = 1}, EVENT_RESET), 1);
    assert_between(upness(sim, 0), 0.95, 1);
    assert_near(v3_distance(v3_flat(yard_body(sim, 0)->pose.position), v3(20, 0, 105)), 0, 2);
    sim_destroy(sim);
}

static void reset_first_car(Sim *sim) {
    CarInput inputs[MAX_CARS] = {{.buttons = BUTTON_RESET}};
    SimEvents events;
    sim_step(sim, inputs, &events);
    assert_int_equal(sim->state.cars[0].marshal.resets, 1);
}

static void a_reset_car_lets_traffic_through_and_is_then_solid(void **state) {
    (void)state;
    Sim *sim = yard_sim(paperclip, MODE_RACE, 2);
    yard_place(sim, 0, v3(4, 0, 105), 0, 0);
    yard_place(sim, 1, v3(0, 0, 35), 0, 30);
    reset_first_car(sim);
    assert_int_equal(yard_run(sim, 4, (CarControls){0}, EVENT_HIT), 0);
    assert_between(yard_body(sim, 1)->pose.position.z, 110, 160);

    yard_place(sim, 1, v3(0, 0, 85), 0, 15);
    assert_true(yard_run(sim, 2, (CarControls){0}, EVENT_HIT) > 0);
    assert_int_equal(sim->state.cars[0].standing.car_contacts, 1);
    sim_destroy(sim);
}

static void a_car_reset_into_another_stays_a_ghost_until_they_part(void **state) {
    (void)state;
    Sim *sim = yard_sim(paperclip, MODE_RACE, 2);
    yard_place(sim, 0, v3(4, 0, 105), 0, 0);
    yard_place(sim, 1, v3(0.5f, 0, 101), 0, 0);
    reset_first_car(sim);
    assert_int_equal(yard_run(sim, 10, (CarControls){.handbrake = 1}, EVENT_HIT), 0);
    assert_true(sim_is_ghost(sim, 0));

    yard_place(sim, 1, v3(0, 0, 120), 0, 0);
    yard_run(sim, 0.1f, (CarControls){0}, EVENT_HIT);
    assert_false(sim_is_ghost(sim, 0));
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holding_the_reset_key_resets_once),
        cmocka_unit_test(an_upturned_car_is_reset),
        cmocka_unit_test(a_lost_car_is_brought_back_to_where_it_left),
        cmocka_unit_test(in_free_roam_a_car_is_righted_where_it_lies),
        cmocka_unit_test(a_reset_car_lets_traffic_through_and_is_then_solid),
        cmocka_unit_test(a_car_reset_into_another_stays_a_ghost_until_they_part),
    };
    return cmocka_run_group_tests(tests, load_track, NULL);
}
