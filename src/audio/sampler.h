/* sampler.h: reads a Sound at any pitch, at AUDIO_RATE_HZ. A pitch of 1 is the sound's own. */
#pragma once

#include "content/sound.h"

typedef struct {
    const Sound *sound;
    double position; /* in its samples */
    bool loops;
} Sampler;

/* Adds to `samples`, with a gain that glides between the two given. Both give false once a sound
 * that does not loop has ended. */
bool sampler_add(Sampler *sampler, float pitch, float from_gain, float to_gain, float *samples,
                 int count);
bool sampler_skip(Sampler *sampler, float pitch, int count);
