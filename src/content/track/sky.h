/* sky.h: what a track says of its sky (docs/tracks.md). Zeroed, it is clean air with no cloud. */
#pragma once

#include "core/field.h"
#include "core/maths.h"

typedef struct {
    float haze;
    float clouds;
    float cirrus;
    Vec3 bounce_colour; /* black takes the mean of the ground's */

    float mist;
    float mist_floor_m; /* the height at which it is thickest */
    float mist_depth_m; /* the rise over which it thins to 1/e */

    Vec3 glow_colour; /* of a city's light on low cloud at night; black for none */
    float glow;
    float glow_from_deg;

    const char *dome_path; /* of an .hdr image that stands in for air and clouds; or null */
    float dome_turn_deg;
    float dome_brightness;
} SkyDef;
