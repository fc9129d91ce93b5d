/* note.h: a four-stroke engine's own sound, made as it runs: exhaust, intake and valve gear. */
#pragma once

#include "view/sound/engine/exhaust.h"

#define NOTE_LONGEST_ECHO 640 /* in samples */

typedef struct {
    float gulp;
    float draught;
    Resonator airbox;
    Resonator runners;
    Resonator throat;
    float gain;
} Intake;

typedef struct {
    float tick;
    float rattle;
    Resonator cover;
    Resonator springs;
    float gain;
} Clatter;

typedef struct {
    Crank crank;
    Exhaust exhaust;
    Intake intake;
    Clatter clatter;
    uint32_t hiss;

    Resonator beat;
    float lagging;
    float lows;
    float highs[NOTE_LONGEST_ECHO + AUDIO_BLOCK_FRAMES];
} EngineNote;

/* For a zeroed note or a running one. Different seeds give slightly different voices. */
void engine_note_tune(EngineNote *note, const EngineDef *engine, uint64_t seed);

/* Writes over the samples. */
void engine_note_render(EngineNote *note, const EngineDrive *drive, const EngineBalance *balance,
                        bool spark, float *samples, int count);
