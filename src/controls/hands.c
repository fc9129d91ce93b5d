#include "controls/hands.h"

#include "sim/frame.h"

#define PEDAL_DEAD_ZONE 0.03f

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

static float pedal(float value) {
    return ramp(PEDAL_DEAD_ZONE, 1 - PEDAL_DEAD_ZONE, value);
}

static float stick(const PadSettings *pad, float value) {
    return copysignf(powf(ramp(pad->dead_zone, 1, fabsf(value)), pad->curve), value);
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
        hands->steer = device->kind == DEVICE_PAD ? stick(&settings->pad, steer) : steer;
        hands->throttle = pedal(values[ACTION_THROTTLE]);
        hands->brake = pedal(values[ACTION_BRAKE]);
    }
    return (CarControls){
        .steer = hands->steer,
        .throttle = hands->throttle,
        .brake = hands->brake,
        .handbrake = pedal(values[ACTION_HANDBRAKE]),
        .clutch = pedal(values[ACTION_CLUTCH]),
        .buttons = button(device, ACTION_RESET, BUTTON_RESET) |
                   button(device, ACTION_SHIFT_UP, BUTTON_SHIFT_UP) |
                   button(device, ACTION_SHIFT_DOWN, BUTTON_SHIFT_DOWN) |
                   (settings->assists.automatic_gears ? 0 : BUTTON_MANUAL_GEARS),
    };
}
