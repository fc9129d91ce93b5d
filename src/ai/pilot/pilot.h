/* pilot.h: a driver's hands and feet, which follow a path. */
#pragma once

#include "ai/character.h"
#include "ai/path.h"
#include "ai/pilot/drift.h"
#include "ai/pilot/mistakes.h"

typedef struct {
    const Path *path;
    float most_mps; /* what the traffic allows; INFINITY on a clear road, and 0 to stop */
    bool crowded;   /* another car is alongside, or too near for a slide */
    bool pressed;   /* another car is close behind */
} Orders;

typedef struct {
    TyreFeel feel;
    Mistakes mistakes;
    Lapse lapse;
    Drift drift;
    float steer; /* as it last set them */
    float throttle;
    float brake;
    float wanted_mps;
} Pilot;

/* Its mistakes come from `random`. */
Pilot pilot_create(Random random);

CarControls pilot_step(Pilot *pilot, const Character *character, const Situation *now,
                       const Orders *orders);
