/* traffic.h: what the other cars leave a driver free to do. */
#pragma once

#include "ai/racing_line.h"
#include "sim/sim.h"

/* The offsets across the road that a driver keeps between. */
typedef struct {
    float rightmost_m;
    float leftmost_m;
} Lane;

typedef struct {
    Lane lane;      /* the whole road, unless someone is in the way */
    float most_mps; /* the fastest from which it can keep off the car ahead */
} TrafficPlan;

/* `wanted_mps` is how fast the driver would go on an empty road. */
TrafficPlan traffic_plan(const Sim *sim, const RacingLine *line, int car, float wanted_mps);
