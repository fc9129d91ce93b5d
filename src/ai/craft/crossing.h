/* crossing.h: who gives way where a road crosses itself on the level. */
#pragma once

#include "ai/craft/rehearsal.h"

/* The car that the driver must let by, because that one will get there first; or -1. Sets `wait`
 * to the place at which to stop for it. */
int crossing_gives_way_to(const Situation *now, Pinch *wait);
