/* pedals.h: the throttle and brake that give an acceleration, as far as the tyres allow.
 *
 * Both are worked out as forces, from the car's mass, engine, gear and brakes, so the same feet
 * suit any car. */
#pragma once

#include "ai/pilot/steering.h"

typedef struct {
    float gaining_mps2; /* negative to slow down */
    float power;        /* the share that it may use of the push left after holding its speed */
} PedalWish;

/* Neither sets the steering. */
CarControls pedals_for(const Situation *now, const TyreFeel *feel, Steering steering,
                       PedalWish wish);

/* Enough handbrake to slide the rear tyres, without stopping them. */
CarControls pedals_flick(const Situation *now, const TyreFeel *feel, Steering steering);
