/* creep.h: hands and feet for following a route at low speed, in either direction. */
#pragma once

#include "ai/recovery/route.h"

/* Where a car is against its route. */
typedef struct {
    float to_go_m;  /* to the point that it is making for */
    float miss_m;   /* to the left of the route */
    float turn_rad; /* that would face it along the route */
    float wanted_mps;
} RouteFix;

/* Moves the route's next point on past those that the car has reached. It stays on the last. */
RouteFix creep_fix(Route *route, const Situation *now);

CarControls creep_along(const Route *route, const Situation *now, RouteFix fix, float most_mps);

/* Drives at a speed that is negative in reverse. At zero it stops, and holds the car. */
CarControls creep_at(const Situation *now, float wanted_mps, float steer);
