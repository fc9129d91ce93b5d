/* engine_note.h: a four-stroke engine's sound, made as it runs.
 *
 * Each firing sends a pulse of pressure, rough with turbulence, down its bank's exhaust pipe; the
 * pipes then ring the silencer and the body. No two cylinders or cycles are quite alike. The banks
 * of a V8 fire unevenly into pipes of different lengths, which gives its half orders. */
#pragma once

#include "content/car_tuning.h"
#include "core/arena.h"

#include <stdint.h>

typedef struct EngineNote EngineNote;

/* Engines with different seeds have slightly different voices. It starts at idle. */
EngineNote *engine_note_create(Arena *arena, const EngineDef *engine, uint64_t seed);

/* The sound glides to these, so they may change in steps. `load` is from 0 to 1. */
void engine_note_set(EngineNote *note, float rpm, float load);

/* The next samples, at AUDIO_RATE_HZ. */
void engine_note_render(EngineNote *note, float *samples, int count);
