/* hands.h: turns what a device says into what the driver's hands and feet do. */
#pragma once

#include "settings/settings.h"
#include "sim/input.h"

/* Keys are either up or down, so these follow them at a human speed. */
typedef struct {
    float steer;
    float throttle;
    float brake;
} Hands;

/* For one tick. Show it each press once. */
CarControls hands_step(Hands *hands, const Settings *settings, const DeviceInput *device);

/* How far a steering wheel is turned from its centre; positive is right. */
float hands_wheel_angle_deg(const WheelSettings *wheel, const DeviceInput *device);
