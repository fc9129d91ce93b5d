/* suspension.h: the spring, damper, bump stop and anti-roll bar between one wheel and the body. */
#pragma once

#include "content/car_tuning.h"

typedef struct {
    float travel_m; /* above mid travel */
    float rising_mps;
    float body_mps2; /* how fast the body above it has lately been gathering speed, gravity apart */
} SuspensionState;

typedef struct {
    float wheel_kg;
    float rest_force_n;   /* what the spring carries with the car standing level */
    float other_travel_m; /* of the wheel at the other end of the anti-roll bar */
    float beam_n;         /* what a solid axle adds to the spring */
    float ground_n;       /* what lifts the wheel */
} SuspensionLoad;

SuspensionState suspension_at_rest(const SuspensionDef *suspension);

/* The first half of a step: speeds up the wheel, and gives the force on the body. The damper is
 * solved for the end of the step, so that it is stable however stiff, and the force is enough to
 * keep the wheel within its travel. */
float suspension_push(const SuspensionDef *suspension, SuspensionState *state, SuspensionLoad load,
                      float step_s);

/* The second half, once it is known how much speed the body above the wheel gained. */
void suspension_move(const SuspensionDef *suspension, SuspensionState *state, float body_gain_mps,
                     float step_s);
