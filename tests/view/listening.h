/* listening.h: measures of a stretch of mono sound. */
#pragma once

#include "audio/audio.h"

typedef struct {
    const float *samples;
    int count;
} Stretch;

static inline Stretch stretch_between(const float *samples, float from_s, float to_s) {
    return (Stretch){samples + (int)(from_s * AUDIO_RATE_HZ),
                     (int)((to_s - from_s) * AUDIO_RATE_HZ)};
}

static inline float stretch_level(Stretch stretch) {
    double power = 0;
    for (int i = 0; i < stretch.count; i++) {
        power += (double)square(stretch.samples[i]);
    }
    return (float)sqrt(power / stretch.count);
}

/* The pitch of the sine whose slope is as steep, for its level. */
static inline float stretch_brightness_hz(Stretch stretch) {
    double power = 0;
    for (int i = 1; i < stretch.count; i++) {
        power += (double)square(stretch.samples[i] - stretch.samples[i - 1]);
    }
    return (float)sqrt(power / stretch.count) / stretch_level(stretch) * AUDIO_RATE_HZ / (2 * PI);
}

/* Kurtosis: 1.5 for a tone, 3 for steady noise, and more for what comes in bursts. */
static inline float stretch_spikiness(Stretch stretch) {
    double sum = 0;
    for (int i = 0; i < stretch.count; i++) {
        sum += (double)square(square(stretch.samples[i]));
    }
    return (float)(sum / stretch.count) / square(square(stretch_level(stretch)));
}

/* The share of its power that is within about 25 Hz of a pitch. */
static inline float stretch_share_at(Stretch stretch, float pitch_hz) {
    const int window = AUDIO_RATE_HZ / 50;
    float factor = 2 * cosf(2 * PI * pitch_hz / AUDIO_RATE_HZ);
    float power = 0;
    for (int first = 0; first + window <= stretch.count; first += window) {
        float last = 0;
        float before = 0;
        for (int i = first; i < first + window; i++) {
            float next = stretch.samples[i] + factor * last - before;
            before = last;
            last = next;
        }
        power += 2 * (square(last) + square(before) - factor * last * before) / (float)window;
    }
    return power / (float)stretch.count / square(stretch_level(stretch));
}
