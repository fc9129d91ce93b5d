/* sun.h: where the sun stands. North is -Z and east is +X. */
#pragma once

#include "core/maths.h"

#define HOURS_PER_DAY 24

typedef struct {
    float time_h; /* solar time: the sun is highest at 12 */
    float latitude_deg;
    int day_of_year;
} Daytime;

/* The unit vector towards the sun. Its y is negative at night. */
Vec3 sun_direction(Daytime daytime);

Daytime daytime_after(Daytime start, float elapsed_s);
