#include "audio/sampler.h"

#include "audio/audio.h"

static float sample_at(const Sampler *sampler, int index) {
    const Sound *sound = sampler->sound;
    if (index >= 0 && index < sound->count) {
        return sound->samples[index];
    }
    return sampler->loops ? sound->samples[int_wrap(index, sound->count)] : 0;
}

/* Along the Catmull-Rom curve through the four nearest. */
static float value_at(const Sampler *sampler, double position) {
    int index = (int)position;
    float share = (float)(position - index);
    float before = sample_at(sampler, index - 1);
    float from = sample_at(sampler, index);
    float to = sample_at(sampler, index + 1);
    float after = sample_at(sampler, index + 2);
    float cubic = 3 * (from - to) + after - before;
    float quadratic = 2 * before - 5 * from + 4 * to - after;
    return from + share / 2 * (to - before + share * (quadratic + share * cubic));
}

static double step_of(const Sampler *sampler, float pitch) {
    return (double)pitch * sampler->sound->rate_hz / AUDIO_RATE_HZ;
}

bool sampler_add(Sampler *sampler, float pitch, float from_gain, float to_gain, float *samples,
                 int count) {
    double step = step_of(sampler, pitch);
    for (int i = 0; i < count; i++) {
        float gain = lerp(from_gain, to_gain, (float)i / (float)count);
        samples[i] += gain * value_at(sampler, sampler->position + step * i);
    }
    return sampler_skip(sampler, pitch, count);
}

bool sampler_skip(Sampler *sampler, float pitch, int count) {
    sampler->position += step_of(sampler, pitch) * count;
    if (sampler->loops) {
        sampler->position = fmod(sampler->position, sampler->sound->count);
    }
    return sampler->position < sampler->sound->count;
}
