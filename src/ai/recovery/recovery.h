/* recovery.h: getting back into the race when stuck, spun or off the road. */
#pragma once

#include "ai/situation.h"

typedef struct {
    float stuck_s;    /* for which it has stood still while trying to drive */
    float backing_s;  /* left to reverse for */
    float furthest_m; /* its best progress since it was last set down */
    float futile_s;   /* since it bettered that */
} Recovery;

/* For a car that has just been set down. */
Recovery recovery_create(const Situation *now);

/* True while it has taken over, and has set `controls`. A car that is `queuing` stands still
 * because it is waiting for moving traffic. */
bool recovery_step(Recovery *recovery, const Situation *now, bool queuing, CarControls *controls);
