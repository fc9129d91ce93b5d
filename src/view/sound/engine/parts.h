/* parts.h: what the makers of an engine's sound share.
 *
 * Each works a block of up to AUDIO_BLOCK_FRAMES at a time, and adds to the samples. */
#pragma once

#include "audio/filter.h"
#include "content/engine_sound_def.h"

#include <stdint.h>

#define HOT_SOUND_SPEED_MPS 500.0f
#define PIPE_LOSS_HZ 4200.0f
#define PIPE_MOST_SAMPLES 1400

/* A part that is quieter than this is not made. */
#define FAINTEST_GAIN 0.002f

/* How much of each part reaches a listener, from 0 to 1. */
typedef struct {
    float exhaust;
    float brightness; /* of the exhaust, whose highs go the way that the pipes point */
    float intake;
    float clatter;
    float gears;
    float turbo;
    bool far; /* so that one pipe will do for both banks */
} EngineBalance;

/* A value that moves in a straight line through a block, so that it makes no step. */
typedef struct {
    float value;
    float step;
} Slide;

/* Runs from `*last` to `next`, and leaves that there for the block after. */
static inline Slide slide_to(float *last, float next, int count) {
    Slide slide = {*last, (next - *last) / (float)count};
    *last = next;
    return slide;
}

static inline float slide_next(Slide *slide) {
    slide->value += slide->step;
    return slide->value;
}

static inline bool slide_is_faint(Slide slide, int count) {
    return greater(slide.value, slide.value + slide.step * (float)count) < FAINTEST_GAIN;
}

/* White noise from -1 to 1, by a linear congruence, which is far cheaper than a Random. */
static inline float hiss_next(uint32_t *state) {
    *state = *state * 1664525U + 1013904223U;
    return (float)(int32_t)*state / (float)INT32_MIN;
}

/* Changes the pitch, and lets it ring on. */
static inline void resonator_retune(Resonator *resonator, float pitch_hz, float quality) {
    Resonator tuned = resonator_at(pitch_hz, quality);
    resonator->step = tuned.step;
    resonator->damping = tuned.damping;
}

/* A waveguide that is shut at one end. The open one sends a wave back upside down and duller, so
 * it rings at the odd multiples of the pitch whose quarter wave fits it. */
typedef struct {
    float wave[PIPE_MOST_SAMPLES];
    int round_trip; /* in samples */
    int cursor;
    float echo;
} Pipe;

static inline void pipe_set_length(Pipe *pipe, float length_m) {
    float round_trip_s = 2 * length_m / HOT_SOUND_SPEED_MPS;
    pipe->round_trip = int_clamp((int)(round_trip_s * AUDIO_RATE_HZ), 1, PIPE_MOST_SAMPLES);
    pipe->cursor %= pipe->round_trip;
}

/* `reflection` is the share of a low wave that comes back. */
static inline float pipe_run(Pipe *pipe, float reflection, float input) {
    int cursor = pipe->cursor;
    float echo = filter_low_pass(&pipe->echo, pipe->wave[cursor], filter_share(PIPE_LOSS_HZ));
    float output = input - reflection * echo;
    pipe->wave[cursor] = output;
    pipe->cursor = cursor + 1 < pipe->round_trip ? cursor + 1 : 0;
    return output;
}
