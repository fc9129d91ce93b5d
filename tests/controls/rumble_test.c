#include "support/testing.h"

#include "controls/rumble.h"

/* The second of two cars is the one that is felt. */
static RaceFrame frame;
static CarFrame *const car = &frame.cars[1];
static PadSettings pad;
static Rumble rumble;

static void set_loads(float load_n) {
    for (int i = 0; i < WHEEL_COUNT; i++) {
        car->wheels[i].load_n = load_n;
    }
}

static void cruise(void) {
    pad = (PadSettings){.rumble = 1};
    rumble = (Rumble){0};
    *car = (CarFrame){.velocity_mps = v3(0, 0, 20)};
    set_loads(3000);
}

static DeviceFeedback run_for(float seconds) {
    static const SimEvents NONE;
    DeviceFeedback feedback = {0};
    for (long tick = 0; tick < lroundf(seconds * TICKS_PER_SECOND); tick++) {
        feedback = rumble_step(&rumble, &pad, &frame, 1, &NONE);
    }
    return feedback;
}

static float hit(int first, int second, float closing_mps) {
    SimEvents events = {0};
    events_add(&events, (SimEvent){EVENT_HIT, first, second, .closing_mps = closing_mps});
    return rumble_step(&rumble, &pad, &frame, 1, &events).heavy_motor;
}

static float land(float flight_s, int resets) {
    cruise();
    set_loads(0);
    car->velocity_mps.y = -GRAVITY_MPS2 * flight_s / 2;
    assert_near(run_for(flight_s).heavy_motor, 0, 0);
    set_loads(3000);
    car->resets = resets;
    return run_for(TICK_S).heavy_motor;
}

static float ride_waves(float height_m) {
    cruise();
    float level = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        for (int i = 0; i < WHEEL_COUNT; i++) {
            car->wheels[i].travel_m = 0.1f + height_m * sinf(60 * TICK_S * (float)tick + (float)i);
        }
        level = greater(level, run_for(TICK_S).heavy_motor);
    }
    return level;
}

static void a_hit_is_felt_by_both_its_cars_and_no_other_and_dies_away(void **state) {
    (void)state;
    cruise();
    assert_near(hit(0, 2, 20), 0, 0);
    assert_between(hit(1, -1, 3), 0.1, 0.5);
    assert_near(hit(0, 1, 20), 1, 0);
    assert_between(run_for(0.1f).heavy_motor, 0.3, 0.9);
    assert_near(run_for(0.5f).heavy_motor, 0, 0);
}

static void a_longer_flight_lands_harder_and_a_reset_is_no_landing(void **state) {
    (void)state;
    assert_near(land(0.1f, 0), 0, 0);
    assert_between(land(0.6f, 0), 0.2, 0.6);
    assert_near(land(2, 0), 1, 0);
    assert_near(land(2, 1), 0, 0);
}

static void rougher_ground_shakes_more_but_less_than_a_blow(void **state) {
    (void)state;
    assert_near(ride_waves(0), 0, 0);
    assert_between(ride_waves(0.005f), 0.03, 0.2);
    assert_between(ride_waves(0.05f), 0.25, 0.5);
}

static void a_tyre_buzzes_when_it_spins_or_locks_on_the_ground(void **state) {
    (void)state;
    const float slips[] = {1.5f, -1};
    for (int i = 0; i < COUNT_OF(slips); i++) {
        cruise();
        car->wheels[2].slip_ratio = slips[i];
        assert_between(run_for(0.5f).light_motor, 0.3, 0.7);
        assert_near(run_for(TICK_S).heavy_motor, 0, 0);
        car->wheels[2].load_n = 0;
        assert_near(run_for(0.5f).light_motor, 0, 0);
    }
}

static void the_setting_scales_it_down_to_nothing(void **state) {
    (void)state;
    cruise();
    pad.rumble = 0.25f;
    assert_near(hit(1, -1, 20), 0.25, 1e-6);
    pad.rumble = 0;
    assert_near(hit(1, -1, 20), 0, 0);
}

static void a_big_crash_takes_both_motors_and_outlasts_a_hit(void **state) {
    (void)state;
    cruise();
    SimEvents events = {{{.kind = EVENT_CRASHED, .car = 0}}, 1};
    assert_near(rumble_step(&rumble, &pad, &frame, 1, &events).heavy_motor, 0, 0);
    events.items[0].car = 1;
    DeviceFeedback feedback = rumble_step(&rumble, &pad, &frame, 1, &events);
    assert_near(feedback.heavy_motor, 1, 0);
    assert_near(feedback.light_motor, 1, 0);
    assert_between(run_for(0.5f).heavy_motor, 0.3, 0.6);
    assert_near(run_for(0.5f).heavy_motor, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_big_crash_takes_both_motors_and_outlasts_a_hit),
        cmocka_unit_test(a_hit_is_felt_by_both_its_cars_and_no_other_and_dies_away),
        cmocka_unit_test(a_longer_flight_lands_harder_and_a_reset_is_no_landing),
        cmocka_unit_test(rougher_ground_shakes_more_but_less_than_a_blow),
        cmocka_unit_test(a_tyre_buzzes_when_it_spins_or_locks_on_the_ground),
        cmocka_unit_test(the_setting_scales_it_down_to_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
