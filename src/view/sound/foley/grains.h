/* grains.h: bands of noise that come in grains, from which rolling, scraping and wind are made.
 *
 * A grain is a puff of noise through its band's filter. A few short ones crackle, many crunch, and
 * many long ones merge into a rush that flutters. */
#pragma once

#include "core/random.h"

#include <stdbool.h>

#define GRAIN_BANDS 8

typedef struct {
    float level; /* its RMS, to which it glides. At 0 the rest is not read */
    float pitch_hz;
    float quality; /* the pitch over the width of the band; 0.7 or more */
    float grains_per_s;
    float grain_s; /* for one to fall to 1/e */
    float scatter; /* each grain's pitch is up to this share higher or lower */
    float rise;    /* and climbs by this share in each `grain_s`, as a bubble's does */
    bool regular;  /* they come at even times, and not by chance */
    bool dull;     /* it keeps what is below its pitch, and falls twice as fast above */
} GrainBand;

/* Each array has a member for each band, so that the compiler runs them side by side. */
typedef struct {
    uint32_t noise[GRAIN_BANDS];
    float envelope[GRAIN_BANDS];
    float decay[GRAIN_BANDS];
    float drive[GRAIN_BANDS];
    float step[GRAIN_BANDS];
    float damping[GRAIN_BANDS];
    float low[GRAIN_BANDS];
    float band[GRAIN_BANDS];
    float low_gain[GRAIN_BANDS];
    float band_gain[GRAIN_BANDS];
} GrainFilters;

typedef struct {
    GrainBand bands[GRAIN_BANDS];
    GrainFilters filters;
    float levels[GRAIN_BANDS];
    float sizes[GRAIN_BANDS];   /* of a middling grain */
    float detunes[GRAIN_BANDS]; /* the latest grain's pitch over its band's */
    float waits[GRAIN_BANDS];   /* until the next grain, in mean gaps */
    int frames_left;            /* until those are next looked at */
    Random random;
} Grains;

Grains grains_create(uint64_t seed);

void grains_set(Grains *grains, const GrainBand bands[GRAIN_BANDS]);

/* The RMS of all that it has been set to make. */
float grains_level(const Grains *grains);

/* Adds to `samples`. It costs nothing while it is silent. */
void grains_add(Grains *grains, float *samples, int count);
