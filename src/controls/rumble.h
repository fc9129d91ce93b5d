/* rumble.h: what a pad's two motors say of the car: blows on the heavy one, tyres on the light. */
#pragma once

#include "settings/settings.h"
#include "sim/events.h"
#include "sim/frame.h"

/* A zeroed one is at rest. */
typedef struct {
    bool started;
    int resets;
    float travel_m[WHEEL_COUNT];
    float airborne_s;
    float falling_mps;
    float jolt;  /* of the last landing or hit, dying away */
    float crash; /* the same, of a big crash, which takes both motors */
    float shake;
    float slip;
} Rumble;

/* For one tick, with that tick's frame and events. */
DeviceFeedback rumble_step(Rumble *rumble, const PadSettings *pad, const RaceFrame *frame, int car,
                           const SimEvents *events);
