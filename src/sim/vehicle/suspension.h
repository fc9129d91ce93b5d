/* suspension.h: the spring, damper, bump stop and anti-roll bar between each wheel and the body. */
#pragma once

#include "content/car_tuning.h"
#include "core/four.h"

typedef struct {
    float travel_m; /* above mid travel */
    float rising_mps;
    float body_mps2; /* how fast the body above it has lately been gathering speed, gravity apart */
} SuspensionState;

SuspensionState suspension_at_rest(const SuspensionDef *suspension);

/* All four struts are stepped at once, each in its wheel's slot. */

/* A damper's figures for one way of moving. */
typedef struct {
    Four nspm;
    Four zone_nspm; /* more at the very end of the travel */
    Four zone_from_m;
} Dampers;

typedef struct {
    Four wheel_kg;
    Four rest_force_n; /* what the spring carries with the car standing level */
    Four rest_m;
    Four end_m; /* of the travel, either way from its middle */
    Four spring_npm;
    Four progression;
    Four bump_stop_m;
    Four bump_stop_npm;
    Four anti_roll_npm;
    Dampers bump;
    Dampers rebound;
} Struts;

typedef struct {
    Four travel_m;
    Four rising_mps;
    Four body_mps2;
} StrutStates;

/* `rest_load_n` is the tyre's. */
void struts_fit(Struts *struts, int wheel, const AxleDef *axle, float rest_load_n);

/* The first half of a step: speeds up the wheels, and gives the forces on the body. The damper is
 * solved for the end of the step, so that it is stable however stiff, and the force is enough to
 * keep the wheel within its travel. `ground_n` lifts a wheel, and `beam_n` is what a solid axle
 * adds to its spring. */
Four struts_push(const Struts *struts, StrutStates *states, Four ground_n, Four beam_n,
                 float step_s);

/* The second half, once it is known how much speed the body above each wheel gained. */
void struts_move(const Struts *struts, StrutStates *states, Four body_gain_mps, float step_s);
