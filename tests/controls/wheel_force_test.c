#include "support/testing.h"

#include "controls/wheel_force.h"

static const WheelSettings WHEEL = {
    .range_deg = 900, .lock_deg = 500, .force_feedback = true, .force_gain = 0.5f};

static float step(WheelForce *force, const WheelSettings *wheel, float torque_nm, float left_deg) {
    CarFrame car = {.velocity_mps = v3(0, 0, 20), .steering_torque_nm = torque_nm};
    DeviceInput device = {.kind = DEVICE_WHEEL};
    device.values[left_deg > 0 ? ACTION_STEER_LEFT : ACTION_STEER_RIGHT] =
        fabsf(left_deg) / (wheel->range_deg / 2);
    return wheel_force_step(force, wheel, &car, &device).left_force;
}

static float settled(WheelSettings wheel, float torque_nm, float left_deg) {
    WheelForce force = {0};
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        step(&force, &wheel, torque_nm, left_deg);
    }
    return step(&force, &wheel, torque_nm, left_deg);
}

static void the_force_follows_the_aligning_torque_up_to_the_motors_limit(void **state) {
    (void)state;
    assert_near(settled(WHEEL, 0, 30), 0, 0);
    assert_near(settled(WHEEL, 300, 30), 0.5, 1e-3);
    assert_near(settled(WHEEL, -60, 30), -0.1, 1e-3);
    assert_near(settled(WHEEL, 5000, 30), 1, 0);
}

static void it_can_be_inverted_or_switched_off(void **state) {
    (void)state;
    WheelSettings wheel = WHEEL;
    wheel.force_invert = true;
    assert_near(settled(wheel, 300, 0), -0.5, 1e-3);
    wheel.force_feedback = false;
    assert_near(settled(wheel, 300, 400), 0, 0);
}

static void it_fades_in_with_no_kick_from_a_turned_wheel(void **state) {
    (void)state;
    WheelSettings wheel = WHEEL;
    wheel.force_damping = 1;
    assert_between(step(&(WheelForce){0}, &wheel, 300, 200), 0, 0.02);
}

static void a_car_at_rest_does_not_pull(void **state) {
    (void)state;
    WheelForce force = {.fade = 1, .torque_nm = 300};
    CarFrame car = {.steering_torque_nm = 300};
    assert_near(wheel_force_step(&force, &WHEEL, &car, &(DeviceInput){0}).left_force, 0, 0);
}

static void a_stop_holds_the_wheel_at_the_cars_lock_against_any_torque(void **state) {
    (void)state;
    assert_near(settled(WHEEL, 0, 249), 0, 0);
    assert_near(settled(WHEEL, 0, 300), -0.5, 1e-3);
    assert_near(settled(WHEEL, -5000, -300), 0.5, 1e-3);
}

static void damping_resists_a_turn_evenly_though_it_is_read_once_a_frame(void **state) {
    (void)state;
    WheelSettings wheel = WHEEL;
    wheel.force_damping = 1;
    WheelForce force = {0};
    const float left_degps = 150;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        float left_force = step(&force, &wheel, 0, left_degps * TICK_S * (float)(tick - tick % 2));
        if (tick > TICKS_PER_SECOND / 2) {
            assert_between(left_force, -0.24, -0.16);
        }
    }
}

/* A free wheel: 2.5 Nm of motor on 0.02 kg m2, with tyres as a spring, and a tick of delay. */
static float last_swing_deg(float damping) {
    WheelSettings wheel = WHEEL;
    wheel.force_gain = settings_defaults().wheel.force_gain;
    wheel.force_damping = damping;
    WheelForce force = {.fade = 1, .trailing_deg = 20};
    float left_deg = 20;
    float left_degps = 0;
    float left_force = 0;
    float swing_deg = 0;
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        left_degps += degrees(2.5f * left_force / 0.02f) * TICK_S;
        left_force = step(&force, &wheel, -2 * left_deg, left_deg);
        left_deg = clamp(left_deg + left_degps * TICK_S, -450, 450);
        swing_deg = tick > 3 * TICKS_PER_SECOND ? greater(swing_deg, fabsf(left_deg)) : 0;
    }
    return swing_deg;
}

static void the_default_damping_calms_a_wheel_that_would_swing_without_it(void **state) {
    (void)state;
    assert_between(last_swing_deg(0), 20, 450);
    assert_between(last_swing_deg(settings_defaults().wheel.force_damping), 0, 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_force_follows_the_aligning_torque_up_to_the_motors_limit),
        cmocka_unit_test(it_can_be_inverted_or_switched_off),
        cmocka_unit_test(it_fades_in_with_no_kick_from_a_turned_wheel),
        cmocka_unit_test(a_car_at_rest_does_not_pull),
        cmocka_unit_test(a_stop_holds_the_wheel_at_the_cars_lock_against_any_torque),
        cmocka_unit_test(damping_resists_a_turn_evenly_though_it_is_read_once_a_frame),
        cmocka_unit_test(the_default_damping_calms_a_wheel_that_would_swing_without_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
