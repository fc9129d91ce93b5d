/* grade.h: a track's colour grading (docs/tracks.md). */
#pragma once

#include "core/maths.h"

/* Zeroed, it changes nothing. */
typedef struct {
    float exposure_stops;
    float warmth;  /* stops of red over blue */
    float magenta; /* stops of red and blue over green */
    float contrast;
    float saturation;
    Vec3 shadow_tint;
    Vec3 highlight_tint;
    float vignette;
} Grade;

/* What exposure and white balance multiply the light by. */
Vec3 grade_lens_filter(const Grade *grade);

/* What a tint multiplies the light by. Grey keeps its luminance, and black is no tint. */
Vec3 grade_gain_of_tint(Vec3 tint);
