/* limiter.h: turns the mix down just before a peak that would clip, and slowly up again. */
#pragma once

#include "audio/audio.h"

#define LIMITER_CEILING 0.95f
#define BLOCK_SAMPLES (AUDIO_BLOCK_FRAMES * AUDIO_CHANNELS)

/* Zeroed, it is ready. */
typedef struct {
    float held[BLOCK_SAMPLES];
    float held_peak;
    float cut; /* 1 less the gain */
    float volume;
} Limiter;

/* Takes a block, and puts the one before in its place. `volume` comes after the limiting, so that
 * it does not change how hard that works. */
void limiter_run(Limiter *limiter, float *block, float volume);
