#include "support/testing.h"

#include "screens/slow_motion.h"

static void tell(SlowMotion *slow, SimEventKind kind, int car) {
    SimEvents events = {{{.kind = kind, .car = car}}, 1};
    slow_motion_react(slow, &events, 0);
}

/* Gives the race's time that was lost in as much real time. */
static float lost_s(SlowMotion *slow, float real_s, float frames_per_s) {
    float lost = 0;
    for (int frame = 0; frame < (int)(real_s * frames_per_s); frame++) {
        slow_motion_advance(slow, 1 / frames_per_s);
        lost += (1 - slow_motion_pace(slow)) / frames_per_s;
    }
    return lost;
}

static void only_the_players_own_big_crash_slows_time(void **state) {
    (void)state;
    SlowMotion slow = {0};
    tell(&slow, EVENT_HIT, 0);
    tell(&slow, EVENT_CRASHED, 1);
    assert_near(lost_s(&slow, 2, 60), 0, 0);
    tell(&slow, EVENT_CRASHED, 0);
    slow_motion_advance(&slow, 0.5f);
    assert_between(slow_motion_pace(&slow), 0.1, 0.3);
}

static void the_moment_is_as_long_at_any_frame_rate_and_then_is_over(void **state) {
    (void)state;
    SlowMotion slow[2] = {0};
    tell(&slow[0], EVENT_CRASHED, 0);
    tell(&slow[1], EVENT_CRASHED, 0);
    float lost = lost_s(&slow[0], 2, 30);
    assert_between(lost, 0.8, 1.4);
    assert_near(lost_s(&slow[1], 2, 240), lost, 0.03);
    assert_near(slow_motion_pace(&slow[0]), 1, 0);
}

static void a_car_that_tumbles_on_slows_time_once(void **state) {
    (void)state;
    SlowMotion slow = {0};
    tell(&slow, EVENT_CRASHED, 0);
    lost_s(&slow, 2, 60);
    tell(&slow, EVENT_CRASHED, 0);
    assert_near(lost_s(&slow, 10, 60), 0, 0);
    tell(&slow, EVENT_CRASHED, 0);
    assert_true(lost_s(&slow, 2, 60) > 0.8f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_players_own_big_crash_slows_time),
        cmocka_unit_test(the_moment_is_as_long_at_any_frame_rate_and_then_is_over),
        cmocka_unit_test(a_car_that_tumbles_on_slows_time_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
