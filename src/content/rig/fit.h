/* fit.h: how closely a car's rig follows its physics. */
#pragma once

#include "content/car.h"

/* What a sound rig keeps within. */
#define FIT_MOST_TRAVEL_ERROR_M 0.005f
#define FIT_MOST_STEER_ERROR_DEG 0.5f
#define FIT_MOST_JOINT_GAP_M 0.01f

/* The worst of one kind of error, and the pose that shows it. */
typedef struct {
    float error;
    const char *bone; /* null if nothing was measured */
    float travel_m;   /* of the wheel nearest to that bone */
    float steer_rad;
} Misfit;

typedef struct {
    Misfit travel_m;
    Misfit steer_rad;   /* of each hub, against that wheel's own angle */
    Misfit joint_gap_m; /* between bones named joint_NAME_a and joint_NAME_b */
    int joint_count;
    const char *lone_joint; /* a bone so named that has no partner, or null */
} RigFit;

/* Fails if a hub is not in its wheel, or if the physics goes further than the clips do. */
bool fit_check_reach(const Car *car, Error *error);

/* Over a grid of travel and steering, with the two sides moving together and against each other. */
RigFit fit_measure(const Car *car);
