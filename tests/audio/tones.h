/* tones.h: pure tones to send through the mixer, and measures of what comes out. */
#pragma once

#include "support/testing.h"

#include "audio/audio.h"

#define MIX_FRAMES (AUDIO_RATE_HZ / 4)
#define TURN_RAD 6.283185307179586

enum {
    LEFT,
    RIGHT
};

typedef struct {
    double pitch_hz;
    long done; /* frames that have been asked for */
} Tone;

typedef struct {
    float frames[MIX_FRAMES][AUDIO_CHANNELS];
} Mix;

static inline bool fill_tone(void *context, float *samples, int count) {
    Tone *tone = context;
    for (int i = 0; i < count; i++, tone->done++) {
        samples[i] = (float)sin(TURN_RAD * tone->pitch_hz * (double)tone->done / AUDIO_RATE_HZ) / 2;
    }
    return true;
}

static inline Voice start_tone(Audio *audio, Tone *tone, Bus bus, VoicePlace place) {
    Voice voice = audio_voice_start(audio, &(VoiceDesc){fill_tone, tone, .bus = bus});
    audio_voice_place(audio, voice, place);
    return voice;
}

/* With one listener at the origin, who looks along +Z. */
static inline Audio *mixer_with(Listener listener) {
    Error error;
    Audio *audio = audio_create(test_arena(), &error);
    assert_non_null(audio);
    listener.pose.rotation = glms_quat_identity();
    audio_set_listeners(audio, &listener, 1);
    return audio;
}

static inline const Mix *next_mix(Audio *audio) {
    Mix *mix = ARENA_NEW(test_arena(), Mix);
    audio_render(audio, (float *)mix->frames, MIX_FRAMES);
    return mix;
}

static inline const Mix *settled_mix(Audio *audio) {
    next_mix(audio);
    return next_mix(audio);
}

static inline float peak_of(const Mix *mix, int side) {
    float peak = 0;
    for (int i = 0; i < MIX_FRAMES; i++) {
        peak = greater(peak, fabsf(mix->frames[i][side]));
    }
    return peak;
}

/* Of a lone tone, from the first and last times that it rises through zero. */
static inline double pitch_of(const Mix *mix) {
    double first = 0;
    double last = 0;
    int rises = 0;
    for (int i = 1; i < MIX_FRAMES; i++) {
        float before = mix->frames[i - 1][LEFT];
        float now = mix->frames[i][LEFT];
        if (before < 0 && now >= 0) {
            last = i - (double)(now / (now - before));
            first = rises++ ? first : last;
        }
    }
    return (rises - 1) * AUDIO_RATE_HZ / (last - first);
}

/* Each sample of a pure tone follows from the two before it. This is the furthest that one strays:
 * a gap or a click gives about the tone's own height. */
static inline float worst_join(const float *stereo, int frame_count, double pitch_hz) {
    float factor = 2 * (float)cos(TURN_RAD * pitch_hz / AUDIO_RATE_HZ);
    float worst = 0;
    for (int i = 4; i < frame_count * AUDIO_CHANNELS; i++) {
        worst = greater(worst, fabsf(stereo[i] - factor * stereo[i - 2] + stereo[i - 4]));
    }
    return worst;
}
