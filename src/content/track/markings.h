/* markings.h: lines that are painted on the ground, from track.json's `markings`. They change how
 * it looks and nothing else. A short, wide one is a patch or a drain. */
#pragma once

#include "core/maths.h"

typedef struct {
    const Vec2 *points; /* X and Z; no two in a row are alike */
    int point_count;    /* 2 or more */
    float length_m;
    float width_m;
    float dash_m;
    float gap_m; /* after each dash; 0 for an unbroken line */
    Vec3 colour;
    float opacity;
    float wear;
} Marking;

typedef struct {
    Marking *list; /* later ones lie over earlier ones */
    int count;
} Markings;
