/* craft.h: racecraft: the path and the speed that the other cars leave a driver.
 *
 * Ten times a second it rehearses a dozen paths through the traffic that it expects, and takes the
 * cheapest. Following, passing, leaving room and going round a wreck all come of that one choice.
 */
#pragma once

#include "ai/craft/attack.h"
#include "ai/craft/defence.h"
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
    Pinch pinch;
    Attack attack;
    Defence defence;
    unsigned leaders; /* a bit for each car that it keeps behind */
    Tactic tactic;
    int rival;    /* the car that the tactic is about, or -1 */
    bool queuing; /* it is held up by traffic that will move on */
    bool crowded; /* as in Orders */
    bool pressed;
} Craft;

/* For a car that has just been set down, or has come back to the road. */
Craft craft_create(const Situation *now);

/* The orders point into `craft`. */
Orders craft_step(Craft *craft, const Character *character, const Situation *now);
