/* beam.h: what a solid axle adds to the suspension of two independent wheels. */
#pragma once

#include "sim/vehicle/suspension.h"

typedef struct {
    const SuspensionState *left;
    const SuspensionState *right;
    float track_m;
    float leftward_n; /* from both tyres */
    float pinion_nm;  /* in its drive shaft; positive as the engine pulls */
} BeamLoad;

/* The force that parts the left wheel from the body. The right wheel takes its opposite. */
float beam_twist_n(const AxleDef *axle, BeamLoad load);
