#include "controls/hands.h"

#include "sim/frame.h"

static float ease(float value, float target, float full_throw_s) {
    return move_towards(value, target, TICK_S / greater(full_throw_s, TICK_S));
}

static void follow_keys(Hands *hands, const KeyboardSettings *keyboard, float steer,
                        const float *values) {
    bool returning = hands->steer != 0 && steer * hands->steer <= 0;
    hands->steer = returning ? ease(hands->steer, 0, keyboard->centre_s)
                             : ease(hands->steer, steer, keyboard->steer_s);
    hands->throttle = ease(hands->throttle, values[ACTION_THROTTLE], keyboard->pedal_s);
    hands->brake = ease(hands->brake, values[ACTION_BRAKE], keyboard->pedal_s);
}

static float pedal(const Settings *settings, const DeviceInput *device, Action action) {
    float dead_zone = device->kind == DEVICE_WHEEL ? settings->wheel.pedal_dead_zone
                                                   : settings->pad.trigger_dead_zone;
    return ramp(dead_zone, 1 - dead_zone, device->values[action]);
}

static float stick(const PadSettings *pad, float value) {
    return copysignf(powf(ramp(pad->dead_zone, 1, fabsf(value)), pad->curve), value);
}

float hands_wheel_angle_deg(const WheelSettings *wheel, const DeviceInput *device) {
    const float *values = device->values;
    return (values[ACTION_STEER_RIGHT] - values[ACTION_STEER_LEFT]) * wheel->range_deg / 2;
}

/* A wheel that turns less than `lock_deg` still reaches the car's full lock. */
static float wheel_steer(const WheelSettings *wheel, const DeviceInput *device) {
    float lock_deg = lesser(wheel->lock_deg, wheel->range_deg) / 2;
    return clamp(hands_wheel_angle_deg(wheel, device) / lock_deg, -1, 1);
}

/* A press lasts one tick, so that two in quick succession do not run into one. */
static unsigned button(const DeviceInput *device, Action action, CarButton bit) {
    return device_pressed(device, action) ? bit : 0;
}

CarControls hands_step(Hands *hands, const Settings *settings, const DeviceInput *device) {
    const float *values = device->values;
    float steer = values[ACTION_STEER_RIGHT] - values[ACTION_STEER_LEFT];
    if (device->kind == DEVICE_KEYBOARD) {
        follow_keys(hands, &settings->keyboard, steer, values);
    } else {
        hands->steer = device->kind == DEVICE_PAD ? stick(&settings->pad, steer)
                                                  : wheel_steer(&settings->wheel, device);
        hands->throttle = pedal(settings, device, ACTION_THROTTLE);
        hands->brake = pedal(settings, device, ACTION_BRAKE);
    }
    return (CarControls){
        .steer = hands->steer,
        .throttle = hands->throttle,
        .brake = hands->brake,
        .handbrake = pedal(settings, device, ACTION_HANDBRAKE),
        .clutch = pedal(settings, device, ACTION_CLUTCH),
        .buttons = button(device, ACTION_RESET, BUTTON_RESET) |
                   button(device, ACTION_SHIFT_UP, BUTTON_SHIFT_UP) |
                   button(device, ACTION_SHIFT_DOWN, BUTTON_SHIFT_DOWN) |
                   (settings->assists.automatic_gears ? 0 : BUTTON_MANUAL_GEARS),
    };
}
