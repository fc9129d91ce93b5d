/* jumps.h: measures a car's flights, for those who roam to boast of. */
#pragma once

#include "sim/frame.h"

typedef struct {
    float length_m; /* as seen from above */
    float air_s;
    float landed_s; /* the race's time */
} Jump;

/* Zeroed, it is ready. */
typedef struct {
    Jump last; /* its length is 0 until there has been one */
    float longest_m;

    Vec3 take_off; /* these are of the last frame with a wheel on the ground */
    float take_off_s;
    int resets;

    bool counts; /* the flight since then */
    bool in_air;
} Jumps;

/* A hop, a tumble and a reset do not count. */
void jumps_follow(Jumps *jumps, const CarFrame *car, float time_s);
