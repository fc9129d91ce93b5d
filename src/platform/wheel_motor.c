#include "platform/wheel_motor.h"

#include "core/log.h"
#include "core/maths.h"

/* So that a game that hangs lets go of the wheel. */
#define FORCE_LASTS_MS 250

/* SDL gives Linux this direction as "to the left", so a positive level turns the wheel left. */
static SDL_HapticEffect constant_force(float left_force) {
    return (SDL_HapticEffect){.constant = {
                                  .type = SDL_HAPTIC_CONSTANT,
                                  .direction = {.type = SDL_HAPTIC_STEERING_AXIS},
                                  .length = FORCE_LASTS_MS,
                                  .level = (Sint16)lrintf(clamp(left_force, -1, 1) * INT16_MAX),
                              }};
}

WheelMotor wheel_motor_open(SDL_Joystick *joystick) {
    if (SDL_JoystickIsHaptic(joystick) != SDL_TRUE) {
        return (WheelMotor){0};
    }
    SDL_HapticEffect effect = constant_force(0);
    WheelMotor motor = {.haptic = SDL_HapticOpenFromJoystick(joystick)};
    motor.effect = motor.haptic ? SDL_HapticNewEffect(motor.haptic, &effect) : -1;
    if (motor.effect < 0) {
        log_warning("%s has no force feedback: %s", SDL_JoystickName(joystick), SDL_GetError());
        wheel_motor_close(&motor);
        return motor;
    }
    /* The wheel's own centring spring would mask the tyres. */
    if (SDL_HapticQuery(motor.haptic) & SDL_HAPTIC_AUTOCENTER) {
        SDL_HapticSetAutocenter(motor.haptic, 0);
    }
    return motor;
}

void wheel_motor_close(WheelMotor *motor) {
    if (motor->haptic) {
        wheel_motor_set(motor, 0);
        SDL_HapticClose(motor->haptic);
    }
    *motor = (WheelMotor){0};
}

void wheel_motor_set(WheelMotor *motor, float left_force) {
    if (motor->haptic && left_force != 0) {
        SDL_HapticEffect effect = constant_force(left_force);
        SDL_HapticUpdateEffect(motor->haptic, motor->effect, &effect);
        SDL_HapticRunEffect(motor->haptic, motor->effect, 1);
        motor->running = true;
    } else if (motor->running) {
        SDL_HapticStopEffect(motor->haptic, motor->effect);
        motor->running = false;
    }
}
