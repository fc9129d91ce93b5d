#include "view/sound/foley/body_noise.h"

#include "core/maths.h"

/* The levels below are those of a scrape at this speed. */
#define USUAL_MPS 15.0f
#define STILL_MPS 0.4f
#define MOST_PACE 1.8f

enum {
    BAND_JUDDER,
    BAND_GRIND,
    BAND_GRIT,
    BAND_LOW_RING,
    BAND_MIDDLE_RING,
    BAND_HIGH_RING,
    BAND_FLAP,
    BAND_JINGLE,
};

// clang-format off
/* The pitches of the grinding and the ringing are multiples of the substance's. */
static const GrainBand BANDS[GRAIN_BANDS] = {
    [BAND_JUDDER]      = {0.05f,  170,   1.8f, 45,  0.014f,  .scatter = 0.3f, .dull = true},
    [BAND_GRIND]       = {0.065f, 1,     2,    330, 0.003f,  .scatter = 0.45f},
    [BAND_GRIT]        = {0.04f,  3.2f,  2,    600, 0.001f,  .scatter = 0.4f},
    [BAND_LOW_RING]    = {0.045f, 1,     35,   30,  0.02f,   .scatter = 0.015f},
    [BAND_MIDDLE_RING] = {0.045f, 2.32f, 70,   22,  0.03f,   .scatter = 0.02f},
    [BAND_HIGH_RING]   = {0.035f, 4.25f, 90,   16,  0.035f,  .scatter = 0.02f},
    [BAND_FLAP]        = {0.07f,  420,   9,    19,  0.003f,  .scatter = 0.2f, .regular = true},
    [BAND_JINGLE]      = {0.05f,  2300,  30,   34,  0.0012f, .scatter = 0.45f},
};

static const struct {
    float grind;
    float grind_hz;
    float grit;
    float ring;
    float ring_hz;
} SCRAPES[SUBSTANCE_COUNT] = {
    [SUBSTANCE_EARTH]    = {0.7f, 520,  0.45f, 0,     0},
    [SUBSTANCE_ROCK]     = {1,    850,  0.9f,  0.3f,  640},
    [SUBSTANCE_CONCRETE] = {1,    1300, 1,     0.4f,  700},
    [SUBSTANCE_STEEL]    = {0.5f, 1500, 0.4f,  1,     780},
    [SUBSTANCE_WOOD]     = {0.8f, 600,  0.25f, 0.4f,  230},
    [SUBSTANCE_FENCE]    = {0.4f, 1900, 1,     0.6f,  1350},
    [SUBSTANCE_BARREL]   = {0.5f, 900,  0.3f,  0.8f,  260},
    [SUBSTANCE_PLASTIC]  = {0.6f, 750,  0.15f, 0.25f, 340},
    [SUBSTANCE_SOFT]     = {0.5f, 380,  0.1f,  0,     0},
    [SUBSTANCE_CAR]      = {0.7f, 1000, 0.4f,  0.8f,  520},
};
// clang-format on

void body_noise_set(Grains *grains, Scrape scrape, float rattle) {
    float pace = clamp((scrape.speed_mps - STILL_MPS) / USUAL_MPS, 0, MOST_PACE);
    GrainBand bands[GRAIN_BANDS];
    for (int i = 0; i < GRAIN_BANDS; i++) {
        bool scrapes = i < BAND_FLAP;
        bands[i] = BANDS[i];
        bands[i].level *= scrapes ? scrape.touch * sqrtf(pace) : rattle;
        bands[i].grains_per_s *= lerp(0.35f, 1, scrapes ? pace : rattle);
    }
    for (int i = BAND_GRIND; i <= BAND_GRIT; i++) {
        bands[i].pitch_hz *= SCRAPES[scrape.substance].grind_hz * lerp(0.7f, 1, pace);
    }
    bands[BAND_GRIND].level *= SCRAPES[scrape.substance].grind;
    bands[BAND_GRIT].level *= SCRAPES[scrape.substance].grit;
    for (int i = BAND_LOW_RING; i <= BAND_HIGH_RING; i++) {
        bands[i].level *= SCRAPES[scrape.substance].ring;
        bands[i].pitch_hz *= SCRAPES[scrape.substance].ring_hz * lerp(0.92f, 1, pace);
    }
    grains_set(grains, bands);
}
