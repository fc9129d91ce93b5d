#include "view/sound/foley/tone.h"

#include "audio/audio.h"

#define STRIDE_FRAMES 100
#define LEVEL_LAG_S 0.02f
#define PITCH_LAG_S 0.008f
#define SILENT_LEVEL 1e-4f

void tone_set(Tone *tone, ToneDef def) {
    if (def.level < SILENT_LEVEL) {
        tone->def.level = 0;
    } else {
        tone->def = def;
    }
}

/* A cosine, to within 2%, of a phase that is not negative. */
static float rounded_wave(float turns) {
    float triangle = fabsf(4 * (turns - (float)(int)turns) - 2) - 1;
    return triangle * (3 - triangle * triangle) / 2;
}

static void add_stride(Tone *tone, float *samples, int count) {
    const ToneDef def = tone->def;
    float step_s = (float)count / AUDIO_RATE_HZ;
    tone->wait -= def.waver_hz * step_s;
    if (tone->wait < 0) {
        tone->wait = 1;
        tone->pitch_stray = random_between(&tone->random, -1, 1);
        tone->level_stray = random_between(&tone->random, -1, 1);
    }
    float from_level = tone->level;
    tone->level =
        lerp(from_level, def.level * (1 + def.flutter * tone->level_stray), step_s / LEVEL_LAG_S);
    tone->pitch_hz = lerp(tone->pitch_hz, def.pitch_hz * (1 + def.waver * tone->pitch_stray),
                          step_s / PITCH_LAG_S);

    float peak = sqrtf(2 / (1 + square(def.second) + square(def.third)));
    float gain = peak * from_level;
    float gain_step = peak * (tone->level - from_level) / (float)count;
    float phase = tone->phase;
    float phase_step = tone->pitch_hz / AUDIO_RATE_HZ;
    for (int i = 0; i < count; i++) {
        /* Chebyshev's polynomials turn a cosine into its harmonics. */
        float first = rounded_wave(phase + phase_step * (float)i);
        float second = 2 * first * first - 1;
        float third = 2 * first * second - first;
        samples[i] +=
            (gain + gain_step * (float)i) * (first + def.second * second + def.third * third);
    }
    tone->phase = fmodf(phase + phase_step * (float)count, 1);
}

void tone_add(Tone *tone, float *samples, int count) {
    if (tone->def.level == 0 && tone->level < SILENT_LEVEL) {
        return;
    }
    for (int done = 0; done < count; done += STRIDE_FRAMES) {
        add_stride(tone, samples + done, int_min(STRIDE_FRAMES, count - done));
    }
}
