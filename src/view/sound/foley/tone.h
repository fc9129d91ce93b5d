/* tone.h: a note with three harmonics whose pitch and level waver: a tread's hum, or a squeal. */
#pragma once

#include "core/random.h"

typedef struct {
    float level; /* its RMS, to which it glides. At 0 the rest is not read */
    float pitch_hz;
    float second; /* these two harmonics, as shares of the first */
    float third;
    float waver_hz; /* how often it strays */
    float waver;    /* by up to this share of its pitch */
    float flutter;  /* and of its level */
} ToneDef;

/* Zeroed, it is silent. */
typedef struct {
    ToneDef def;
    float level;
    float pitch_hz;
    float phase;       /* in turns */
    float wait;        /* until it next strays, from 1 to 0 */
    float pitch_stray; /* these two are from -1 to 1 */
    float level_stray;
    Random random;
} Tone;

void tone_set(Tone *tone, ToneDef def);

/* Adds to `samples`. */
void tone_add(Tone *tone, float *samples, int count);
