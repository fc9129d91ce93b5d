/* craft.h: racecraft: the path and the speed that the other cars leave a driver. */
#pragma once

#include "ai/pilot/pilot.h"

typedef enum {
    TACTIC_RACING,
    TACTIC_FOLLOWING,
    TACTIC_PASSING,
    TACTIC_LEAVING_ROOM,
    TACTIC_BACKING_OUT,
    TACTIC_DEFENDING,
    TACTIC_AVOIDING,
    TACTIC_GIVING_WAY,
    TACTIC_COUNT
} Tactic;

typedef struct {
    Path path;
    Tactic tactic;
    int rival;    /* the car that the tactic is about, or -1 */
    bool queuing; /* it is held up by traffic that will move on */
} Craft;

/* For a car that has just been set down, or has come back to the road. */
Craft craft_create(const Situation *now);

/* The orders point into `craft`. */
Orders craft_step(Craft *craft, const Character *character, const Situation *now);
