#include "audio/limiter.h"

#define RELEASE_S 0.25f

static float peak_of(const float *block) {
    float peak = 0;
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        peak = greater(peak, fabsf(block[i]));
    }
    return peak;
}

/* The gain runs straight across the held block. At each end it is low enough for the blocks on
 * both sides, and so it is low enough all the way. */
void limiter_run(Limiter *limiter, float *block, float volume) {
    float peak = peak_of(block);
    float needed =
        1 - LIMITER_CEILING / greater(greater(peak, limiter->held_peak), LIMITER_CEILING);
    float cut = greater(needed, limiter->cut * (1 - lag_share(RELEASE_S, AUDIO_BLOCK_S)));

    for (int frame = 0; frame < AUDIO_BLOCK_FRAMES; frame++) {
        float share = (float)frame / AUDIO_BLOCK_FRAMES;
        float gain = (1 - lerp(limiter->cut, cut, share)) * lerp(limiter->volume, volume, share);
        for (int i = frame * AUDIO_CHANNELS; i < (frame + 1) * AUDIO_CHANNELS; i++) {
            float fresh = block[i];
            block[i] = limiter->held[i] * gain;
            limiter->held[i] = fresh;
        }
    }
    limiter->held_peak = peak;
    limiter->cut = cut;
    limiter->volume = volume;
}
