/* filter.h: small filters that run a sample at a time, at AUDIO_RATE_HZ. */
#pragma once

#include "audio/audio.h"

#define FILTER_RADIANS_PER_HZ (2 * PI / AUDIO_RATE_HZ)

/* The `share` that gives filter_low_pass about this cutoff. */
static inline float filter_share(float cutoff_hz) {
    float step_rad = cutoff_hz * FILTER_RADIANS_PER_HZ;
    return step_rad / (1 + step_rad);
}

/* One pole: falls by 6 dB an octave. */
static inline float filter_low_pass(float *state, float input, float share) {
    *state += (input - *state) * share;
    return *state;
}

static inline float filter_high_pass(float *state, float input, float share) {
    return input - filter_low_pass(state, input, share);
}

/* A state-variable band-pass filter, for pitches under a sixth of the rate. */
typedef struct {
    float step;
    float damping;
    float low;
    float band;
} Resonator;

/* `quality` is the pitch over the width of the band. */
static inline Resonator resonator_at(float pitch_hz, float quality) {
    return (Resonator){.step = 2 * sinf(pitch_hz * FILTER_RADIANS_PER_HZ / 2),
                       .damping = 1 / quality};
}

/* Its gain at its own pitch is 1. */
static inline float resonator_run(Resonator *resonator, float input) {
    resonator->low += resonator->step * resonator->band;
    float high = input - resonator->low - resonator->damping * resonator->band;
    resonator->band += resonator->step * high;
    return resonator->damping * resonator->band;
}
