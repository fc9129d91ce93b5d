/* splash.h: the water that tyres throw: a bow wave and a tail in standing water, and thin fans and
 * a rooster tail from wet ground. Each part flies one arc, and tears into strands on the way. */
#pragma once

#include "render/effects/splashes.h"
#include "view/effects/tyre_contact.h"

typedef struct {
    Vec3 start;
    Vec3 thrown_mps;
    Vec3 tyre_mps;
    float born_s;
    float life_s;
    float size;
    float torn; /* from the start */
    float cover;
    float pattern;
    float muddiness;
} SplashSeed;

/* Zeroed, there is none. */
typedef struct {
    SplashSeed seeds[WORLD_MOST_SPLASHES]; /* a ring */
    int born;
} Splashing;

/* Samples must come in the order of their times. */
void splash_throw(Splashing *splashing, const TyreSample *sample);

/* Fills the list with the water as it is at a time no earlier than the last sample's. */
void splash_show(const Splashing *splashing, float time_s, SplashList *out);
