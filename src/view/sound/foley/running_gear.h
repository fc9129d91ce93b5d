/* running_gear.h: what a car's wheels set off: knocks at the ends of their travel, stones in the
 * arches, splashes, and the shaking of loose parts. */
#pragma once

#include "core/random.h"
#include "view/sound/foley/shots.h"

typedef struct {
    const Car *car;
    const Track *track;
    Shots *shots;
    int index; /* of the car in the race */
    Random random;

    bool known; /* whether the rest is of the tick before; clear it when time jumps */
    int resets;
    float travel_m[WHEEL_COUNT];
    float dry_s[AXLE_COUNT];   /* since it was last in water */
    float quiet_s[AXLE_COUNT]; /* since its last knock */
    float shake_mps;           /* how fast the wheels have lately moved up and down */
} RunningGear;

void running_gear_react(RunningGear *gear, const RaceFrame *frame);

/* How hard its loose parts rattle, from 0 to 1. */
float running_gear_rattle(const RunningGear *gear, const CarFrame *car);
