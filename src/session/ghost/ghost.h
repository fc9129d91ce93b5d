/* ghost.h: one lap of one car, as poses to race against. It steps no physics. */
#pragma once

#include "sim/frame.h"

#define GHOST_SAMPLE_TICKS 4
#define GHOST_SAMPLE_S (GHOST_SAMPLE_TICKS * TICK_S)

/* Ten minutes. A longer lap has no ghost. */
#define GHOST_MOST_SAMPLES 18000

typedef struct {
    Pose pose;
    float steer_rad;
    float rolled_rad; /* by the wheels on average, since the lap began */
    float travel_m[WHEEL_COUNT];
    float resets; /* when this changes the car has jumped */
} GhostSample;

/* Zeroed, there is none. */
typedef struct {
    GhostSample *samples;
    int count;
    float first_s; /* the lap's time at the first sample: under a tick */
    float lap_s;
} Ghost;

/* The car at that time into its lap: its pose, its wheels and its resets, and the rest zero. Gives
 * how much of it there is, from 0 to 1: it fades in and out at the line, but waits on the grid. */
float ghost_frame(const Ghost *ghost, float lap_s, CarFrame *out);

/* Whether it begins at rest. */
bool ghost_starts_standing(const Ghost *ghost);

/* `to` must have room for the samples. */
void ghost_copy(const Ghost *from, Ghost *to);
