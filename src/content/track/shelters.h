/* shelters.h: the ground that a roof keeps the rain off. Each is a rectangle with a wall down
 * either side, and is open at its ends. */
#pragma once

#include "core/maths.h"

#define MOST_SHELTERS 32

typedef struct {
    Vec3 middle;
    Vec3 along; /* level, from one open end to the other */
    float half_width_m;
    float half_length_m;
} Shelter;

typedef struct {
    Shelter *list;
    int count;
} Shelters;

/* How far a place is in from the nearer open end of its shelter, or 0 under the open sky. Its
 * height does not count. */
float shelters_depth_m(const Shelters *shelters, Vec3 place);
