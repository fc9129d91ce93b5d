/* engine_sound.h: one car's engine as a voice of the mixer, with its gears, turbo and backfires. */
#pragma once

#include "audio/audio.h"
#include "sim/frame.h"

/* Within this distance, which is about a chase camera's, an engine is at its loudest. */
#define ENGINE_NEAR_M 7.0f

typedef struct EngineSound EngineSound;

/* `index` is the car's place in the race. The car must outlive it, and may be retuned. Its
 * recorded loops, if it has any, are decoded here. Destroy it before the mixer. */
EngineSound *engine_sound_create(Arena *arena, Audio *audio, const Car *car, int index);
void engine_sound_destroy(EngineSound *sound);

/* The same for another entrant in the same Car, which shares the decoded loops. */
EngineSound *engine_sound_create_twin(Arena *arena, const EngineSound *other, int index);

/* Moves on to a frame that is `step_s` after the last. The engine runs on between calls. Given the
 * frames and steps that the car's flames are given, it pops when they do. */
void engine_sound_update(EngineSound *sound, const CarFrame *frame, float step_s,
                         const Listener *nearest, float gain);
