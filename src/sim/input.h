/* input.h: all that a driver can do to a car in one tick, whether player, AI or script. */
#pragma once

#include "core/maths.h"

#include <stdint.h>

typedef enum {
    BUTTON_RESET = 1 << 0,
    BUTTON_SHIFT_UP = 1 << 1,
    BUTTON_SHIFT_DOWN = 1 << 2,
    BUTTON_MANUAL_GEARS = 1 << 3, /* held for as long as the driver wants no automatic shifts */
} CarButton;

/* Whole numbers, so that it is the same wherever it is sent or stored. */
typedef struct {
    int16_t steer;
    uint8_t throttle;
    uint8_t brake;
    uint8_t handbrake;
    uint8_t clutch;
    uint16_t buttons;
} CarInput;

/* The same, for working with. */
typedef struct {
    float steer; /* -1 (left) to 1; the pedals run from 0 to 1 */
    float throttle;
    float brake;
    float handbrake;
    float clutch;
    unsigned buttons;
} CarControls;

static inline uint8_t pedal_pack(float pedal) {
    return (uint8_t)lrintf(saturate(pedal) * UINT8_MAX);
}

static inline CarInput input_pack(CarControls controls) {
    return (CarInput){
        .steer = (int16_t)lrintf(clamp(controls.steer, -1, 1) * INT16_MAX),
        .throttle = pedal_pack(controls.throttle),
        .brake = pedal_pack(controls.brake),
        .handbrake = pedal_pack(controls.handbrake),
        .clutch = pedal_pack(controls.clutch),
        .buttons = (uint16_t)controls.buttons,
    };
}

static inline CarControls input_unpack(CarInput input) {
    return (CarControls){
        .steer = greater((float)input.steer / INT16_MAX, -1),
        .throttle = (float)input.throttle / UINT8_MAX,
        .brake = (float)input.brake / UINT8_MAX,
        .handbrake = (float)input.handbrake / UINT8_MAX,
        .clutch = (float)input.clutch / UINT8_MAX,
        .buttons = input.buttons,
    };
}
