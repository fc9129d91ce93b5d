/* voice.h: all of one engine's sound as samples, with no mixer and no place in the world. */
#pragma once

#include "view/sound/engine/bangs.h"
#include "view/sound/engine/loops.h"

typedef struct EngineVoice EngineVoice;

/* Different seeds give slightly different voices. It must be tuned before it is heard. */
EngineVoice *engine_voice_create(Arena *arena, uint64_t seed);

/* With no loops among the recordings, which must last, the note is synthesised. */
void engine_voice_tune(EngineVoice *voice, const CarTuning *tuning, const Recordings *recordings);

/* The sound glides to these. `step_s` is how long it is since they were last given. */
void engine_voice_set(EngineVoice *voice, const EngineDrive *drive, const EngineBalance *balance,
                      float step_s);

/* Breaks the note for a shift that lasts this long, and ends it with a thump. */
void engine_voice_shift(EngineVoice *voice, float shift_s, float force);

void engine_voice_bang(EngineVoice *voice, Bang bang);

/* The next samples, at AUDIO_RATE_HZ, from -1 to 1. */
void engine_voice_render(EngineVoice *voice, float *samples, int count);
