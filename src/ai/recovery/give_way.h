/* give_way.h: whether a car on a route should wait for others. */
#pragma once

#include "ai/recovery/route.h"

/* A car that is coming along the road and will be here within the time, or -1. */
int give_way_coming(const Situation *now, float within_s);

/* A car that is coming along the road, and would arrive while this one pulled out or lay across
 * its way; or -1. A driver that has waited long takes a smaller gap, and at last any. */
int give_way_to(const Route *route, const Situation *now, float waited_s);

/* Whether a car now stands where the route is about to go. */
bool give_way_is_blocked(const Route *route, const Going *going);
