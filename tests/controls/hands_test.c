#include "support/testing.h"

#include "controls/hands.h"
#include "sim/frame.h"

static DeviceInput steered(DeviceKind kind, float steer) {
    DeviceInput device = {.kind = kind};
    device.values[steer < 0 ? ACTION_STEER_LEFT : ACTION_STEER_RIGHT] = fabsf(steer);
    return device;
}

static CarControls hold(Hands *hands, const Settings *settings, DeviceInput device, float seconds) {
    CarControls controls = {0};
    for (long tick = 0; tick < lroundf(seconds * TICKS_PER_SECOND); tick++) {
        controls = hands_step(hands, settings, &device);
    }
    return controls;
}

static CarControls at_once(const Settings *settings, DeviceInput device) {
    return hold(&(Hands){0}, settings, device, TICK_S);
}

static void keys_take_the_times_that_are_set(void **state) {
    (void)state;
    Settings settings = settings_defaults();
    settings.keyboard = (KeyboardSettings){.steer_s = 1, .centre_s = 0.5f, .pedal_s = 2};
    Hands hands = {0};
    DeviceInput keys = steered(DEVICE_KEYBOARD, -1);
    keys.values[ACTION_THROTTLE] = 1;
    CarControls controls = hold(&hands, &settings, keys, 0.5f);
    assert_near(controls.steer, -0.5, 0.01);
    assert_near(controls.throttle, 0.25, 0.01);

    /* A quarter of a second to come back, and half a second to go the other way. */
    assert_near(hold(&hands, &settings, steered(DEVICE_KEYBOARD, 1), 0.75f).steer, 0.5, 0.02);
    assert_near(hold(&hands, &settings, steered(DEVICE_KEYBOARD, 0), 1).steer, 0, 0);
}

static void keys_with_no_smoothing_act_in_a_tick(void **state) {
    (void)state;
    Settings settings = settings_defaults();
    settings.keyboard = (KeyboardSettings){0};
    Hands hands = {0};
    assert_near(hold(&hands, &settings, steered(DEVICE_KEYBOARD, 1), TICK_S).steer, 1, 1e-6);
    assert_near(hold(&hands, &settings, steered(DEVICE_KEYBOARD, -1), 2 * TICK_S).steer, -1, 1e-6);
}

static void a_stick_has_a_dead_zone_then_a_curve_and_reaches_full_lock(void **state) {
    (void)state;
    Settings settings = settings_defaults();
    settings.pad.dead_zone = 0.2f;
    settings.pad.curve = 2;
    assert_near(at_once(&settings, steered(DEVICE_PAD, 0.19f)).steer, 0, 0);
    assert_near(at_once(&settings, steered(DEVICE_PAD, 0.21f)).steer, 0, 0.001);
    assert_near(at_once(&settings, steered(DEVICE_PAD, -0.6f)).steer, -0.25, 1e-4);
    assert_near(at_once(&settings, steered(DEVICE_PAD, 1)).steer, 1, 1e-6);
}

static void triggers_and_pedals_each_have_their_own_dead_zone(void **state) {
    (void)state;
    Settings settings = settings_defaults();
    settings.pad.trigger_dead_zone = 0.1f;
    settings.wheel.pedal_dead_zone = 0.3f;
    DeviceInput device = {DEVICE_PAD, .values = {[ACTION_THROTTLE] = 0.3f, [ACTION_BRAKE] = 0.9f}};
    assert_near(at_once(&settings, device).throttle, 0.25, 1e-4);
    assert_near(at_once(&settings, device).brake, 1, 1e-4);
    device.kind = DEVICE_WHEEL;
    assert_near(at_once(&settings, device).throttle, 0, 1e-4);
}

static void a_wheel_is_linear_out_to_the_cars_lock(void **state) {
    (void)state;
    Settings settings = settings_defaults();
    settings.wheel.range_deg = 900;
    settings.wheel.lock_deg = 360;
    assert_near(at_once(&settings, steered(DEVICE_WHEEL, 4.5f / 450)).steer, 4.5 / 180, 1e-5);
    assert_near(at_once(&settings, steered(DEVICE_WHEEL, -90.0f / 450)).steer, -0.5, 1e-5);
    assert_near(at_once(&settings, steered(DEVICE_WHEEL, 1)).steer, 1, 0);

    settings.wheel.range_deg = 180;
    assert_near(at_once(&settings, steered(DEVICE_WHEEL, 1)).steer, 1, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_take_the_times_that_are_set),
        cmocka_unit_test(keys_with_no_smoothing_act_in_a_tick),
        cmocka_unit_test(a_stick_has_a_dead_zone_then_a_curve_and_reaches_full_lock),
        cmocka_unit_test(triggers_and_pedals_each_have_their_own_dead_zone),
        cmocka_unit_test(a_wheel_is_linear_out_to_the_cars_lock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
