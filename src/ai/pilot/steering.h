/* steering.h: the angle of the front wheels that keeps a car on a path.
 *
 * On loose ground a car turns by slipping, and that slip takes a good part of a second to build. So
 * the driver works backwards: from the cornering that the path needs, to the slip of the tail that
 * gives it, to the yaw that brings that slip, to the slip of the front tyres that makes that yaw.
 * Opposite lock falls out of the same steps. */
#pragma once

#include "ai/path.h"
#include "ai/pilot/feel.h"

/* Angles, the miss and the bank are positive to the left. */
typedef struct {
    float miss_m;        /* from the car to the path */
    float aim_rad;       /* from where the car points to the way that joins the path */
    float curvature_ipm; /* a moment ahead */
    float bank;
    float take_off; /* from 0 to 1: how surely one is coming */
} PathSense;

typedef struct {
    float angle_rad;
    float cornering; /* what the path asks for, as a share of the surface's grip */
    float front;     /* the same for the front tyres, as a share of theirs */
    float tail;      /* how far the tail is out, as a share of its tyres' peak slip angle */
    float most_tail; /* the furthest that the driver means it to go */
    float drift;     /* from 0 to 1: how much of a drift this point of the bend takes */
} Steering;

/* `wide_m` moves the path towards the outside of its bend, as far as there is road. */
PathSense steering_sense(const Path *path, const Situation *now, float wide_m);

/* `drift`, from 0 to 1, hangs the tail out further than gripping needs. */
Steering steering_plan(const Situation *now, const TyreFeel *feel, PathSense path, float drift);
