/* power_turn.h: turning round in one sweep, with full lock and the driven tail spinning. */
#pragma once

#include "ai/recovery/going.h"

typedef struct {
    float side;      /* 1 to the left and -1 to the right */
    float to_go_rad; /* until the car faces along the road */
    Vec3 centre;     /* of the clear circle that it turns in */
} PowerTurn;

/* False unless the car stands on level road facing the wrong way, and has the room and the power.
 */
bool power_turn_begin(const Going *going, PowerTurn *out);

/* False once the car is coming round by itself, or if it is leaving its circle. */
bool power_turn_step(PowerTurn *turn, const Situation *now, CarControls *controls);
