/* wheel_motor.h: a wheel's force feedback, as one constant force through SDL's haptics. */
#pragma once

#include <SDL_haptic.h>

#include <stdbool.h>

typedef struct {
    SDL_Haptic *haptic; /* null if the wheel has no motor */
    int effect;
    bool running;
} WheelMotor;

/* A wheel with no motor, or with one that cannot be used, gives one that does nothing. */
WheelMotor wheel_motor_open(SDL_Joystick *joystick);

/* Close it before its joystick. */
void wheel_motor_close(WheelMotor *motor);

/* From -1 to 1; positive turns the wheel left. The force dies away unless it is set each frame. */
void wheel_motor_set(WheelMotor *motor, float left_force);
