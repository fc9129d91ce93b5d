/* situation.h: one driver's view of one tick. */
#pragma once

#include "ai/guide.h"
#include "sim/sim.h"
#include "sim/vehicle/motion.h"

typedef struct {
    const Sim *sim;
    const TrackGuide *guide;
    const Road *road;
    int index; /* of its car */
    const Vehicle *vehicle;
    const CarState *car;
    RoadPlace place;
    VehicleMotion motion;
} Situation;
