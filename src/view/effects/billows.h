/* billows.h: puffs that do not come from tyres: an impact's dust, and an engine's smoke. Each is
 * thrown, slowed by the air, and left to rise and go with the wind. */
#pragma once

#include "render/effects/puffs.h"
#include "view/effects/impact.h"

#define MOST_BILLOWS 4096
#define BILLOW_LONGEST_LIFE_S 5.0f

typedef struct {
    Vec3 start;
    Vec3 thrown_mps;
    Vec3 stretch_m; /* at first */
    Vec3 colour;
    float born_s;
    float life_s;
    float first_radius_m;
    float growth_m; /* in its first second */
    float rise_mps;
    float thickness;
    float floor_m;
    float turn_rad; /* billows_add draws these three */
    float frame;
    float rank;
} Billow;

/* Zeroed, there are none, in still air. */
typedef struct {
    Vec3 wind_mps;
    Billow all[MOST_BILLOWS]; /* a ring */
    int born;
} Billows;

/* They must come in the order of their times, to within a frame. */
void billows_add(Billows *billows, Billow billow, Random *random);

/* The dust of whatever was struck. */
void billows_raise(Billows *billows, const Impact *impact, Random *random);

/* Adds them as they are at this time. */
void billows_show(const Billows *billows, float time_s, PuffList *out);
