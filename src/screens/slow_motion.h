/* slow_motion.h: the moment for which time slows after a big crash. */
#pragma once

#include "sim/events.h"

/* Zeroed, time runs as usual. */
typedef struct {
    float left_s; /* of real time, until another crash may slow it */
} SlowMotion;

/* Takes a tick's events, of which a crash of that car counts. */
void slow_motion_react(SlowMotion *slow, const SimEvents *events, int car);

void slow_motion_advance(SlowMotion *slow, float real_s);

/* The race's seconds for each real one. */
float slow_motion_pace(const SlowMotion *slow);
