#include "view/sound/foley/grains.h"

#include "audio/audio.h"

/* Grains start, and pitches and levels move, only this often. */
#define STRIDE_FRAMES 32
#define STRIDE_S ((float)STRIDE_FRAMES / AUDIO_RATE_HZ)

#define LEVEL_LAG_S 0.02f
#define SILENT_LEVEL 1e-5f
#define MOST_DETUNE 2.5f

/* The filter is stable up to here at any quality that is allowed. */
#define HIGHEST_HZ 7000.0f

/* Keeps the filters clear of subnormal numbers, which are slow. */
#define LEAST_ENVELOPE 1e-6f

/* Grains that are rarer than this grow no louder to keep up their band's level. */
#define LEAST_OVERLAP 0.12f

/* A grain's size is SMALLEST plus a number from 0 to 1 cubed, so most are small. */
#define SMALLEST 0.15f
#define MEAN_SIZE (SMALLEST + 1.0f / 4)
#define MEAN_SQUARE_SIZE (SMALLEST * SMALLEST + SMALLEST / 2 + 1.0f / 7)
#define REGULAR_SPREAD 0.15f

#define NOISE_RMS (0x1p31f / 1.7320508f)

Grains grains_create(uint64_t seed) {
    Grains grains = {.random = random_seeded(seed, 0)};
    for (int i = 0; i < GRAIN_BANDS; i++) {
        grains.filters.noise[i] = (uint32_t)random_bits(&grains.random) | 1;
        grains.detunes[i] = 1;
    }
    return grains;
}

/* Campbell's theorem gives the mean square of the envelope, which this size brings to 1. */
static float middling_size(const GrainBand *band) {
    float overlap = greater(band->grains_per_s * band->grain_s, LEAST_OVERLAP);
    return 1 / sqrtf(overlap * MEAN_SQUARE_SIZE / 2 + square(overlap * MEAN_SIZE));
}

void grains_set(Grains *grains, const GrainBand bands[GRAIN_BANDS]) {
    for (int i = 0; i < GRAIN_BANDS; i++) {
        if (bands[i].level < SILENT_LEVEL) {
            grains->bands[i].level = 0;
            continue;
        }
        grains->bands[i] = bands[i];
        grains->sizes[i] = middling_size(&bands[i]);
        grains->filters.decay[i] = expf(-1 / (bands[i].grain_s * AUDIO_RATE_HZ));
        grains->filters.damping[i] = 1 / bands[i].quality;
    }
}

float grains_level(const Grains *grains) {
    float power = 0;
    for (int i = 0; i < GRAIN_BANDS; i++) {
        power += square(grains->bands[i].level);
    }
    return sqrtf(power);
}

static void start_grains(Grains *grains, int index) {
    const GrainBand *band = &grains->bands[index];
    Random *random = &grains->random;
    grains->waits[index] -= band->grains_per_s * STRIDE_S;
    while (grains->waits[index] < 0) {
        float chance = random_between(random, 0, 1);
        float size =
            band->regular ? MEAN_SIZE * (1 + chance - 0.5f) : SMALLEST + chance * chance * chance;
        grains->filters.envelope[index] += size * grains->sizes[index];
        grains->detunes[index] = 1 + random_between(random, -band->scatter, band->scatter);
        grains->waits[index] += band->regular
                                    ? 1 + random_between(random, -REGULAR_SPREAD, REGULAR_SPREAD)
                                    : -logf(1 - random_between(random, 0, 1));
    }
}

static void tune(Grains *grains, int index) {
    const GrainBand *band = &grains->bands[index];
    GrainFilters *filters = &grains->filters;
    float *detune = &grains->detunes[index];
    *detune = lesser(*detune + band->rise * STRIDE_S / band->grain_s, MOST_DETUNE);
    float step = lesser(band->pitch_hz * *detune, HIGHEST_HZ) * (2 * PI / AUDIO_RATE_HZ);

    /* Of white noise's power, the filter passes step / (2 * damping). */
    filters->step[index] = step;
    filters->drive[index] =
        grains->levels[index] * sqrtf(2 * filters->damping[index] / step) / NOISE_RMS;
    filters->envelope[index] = greater(filters->envelope[index], LEAST_ENVELOPE);
    filters->low_gain[index] = band->dull ? 1 : 0;
    filters->band_gain[index] = band->dull ? 0 : 1;
}

/* Gives whether any band is sounding. */
static bool begin_stride(Grains *grains) {
    GrainFilters *filters = &grains->filters;
    bool sounding = false;
    for (int i = 0; i < GRAIN_BANDS; i++) {
        grains->levels[i] = lerp(grains->levels[i], grains->bands[i].level, STRIDE_S / LEVEL_LAG_S);
        if (grains->bands[i].level > 0 || grains->levels[i] > SILENT_LEVEL) {
            start_grains(grains, i);
            tune(grains, i);
            sounding = true;
        } else {
            grains->levels[i] = 0;
            filters->envelope[i] = filters->low[i] = filters->band[i] = 0;
        }
    }
    return sounding;
}

/* Marsaglia's xorshift feeds a state-variable filter in each band. */
static void run_filters(GrainFilters *restrict filters, float *restrict samples, int count) {
    float outputs[STRIDE_FRAMES][GRAIN_BANDS];
    for (int frame = 0; frame < count; frame++) {
#pragma GCC unroll 1
        for (int i = 0; i < GRAIN_BANDS; i++) {
            uint32_t noise = filters->noise[i];
            noise ^= noise << 13;
            noise ^= noise >> 17;
            noise ^= noise << 5;
            filters->noise[i] = noise;
            filters->envelope[i] *= filters->decay[i];
            float input = (float)(int32_t)noise * filters->envelope[i] * filters->drive[i];

            float band = filters->band[i];
            float low = filters->low[i] + filters->step[i] * band;
            band += filters->step[i] * (input - filters->damping[i] * band - low);
            filters->low[i] = low;
            filters->band[i] = band;
            outputs[frame][i] = filters->low_gain[i] * low + filters->band_gain[i] * band;
        }
    }
    for (int frame = 0; frame < count; frame++) {
        for (int i = 0; i < GRAIN_BANDS; i++) {
            samples[frame] += outputs[frame][i];
        }
    }
}

void grains_add(Grains *grains, float *samples, int count) {
    for (int done = 0; done < count;) {
        if (grains->frames_left == 0) {
            if (!begin_stride(grains)) {
                return;
            }
            grains->frames_left = STRIDE_FRAMES;
        }
        int frames = int_min(grains->frames_left, count - done);
        run_filters(&grains->filters, samples + done, frames);
        grains->frames_left -= frames;
        done += frames;
    }
}
