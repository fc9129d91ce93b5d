/* wheel_force.h: the force on a steering wheel: the front tyres' aligning torque, damping, and a
 * stop where the car's steering ends. */
#pragma once

#include "settings/settings.h"
#include "sim/frame.h"

/* The aligning torque that takes the whole of the gain: about that at the limit of grip. */
#define WHEEL_FULL_TORQUE_NM 300.0f

/* From a zeroed one the force fades in, so zero it whenever the force has been off. */
typedef struct {
    float fade;
    float torque_nm;
    float trailing_deg; /* follows the wheel's angle, a little late */
} WheelForce;

/* For one tick. */
DeviceFeedback wheel_force_step(WheelForce *force, const WheelSettings *wheel, const CarFrame *car,
                                const DeviceInput *device);
