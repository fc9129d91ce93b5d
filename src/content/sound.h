/* sound.h: a sound in memory, from a WAV or an Ogg Vorbis file, or made by the game. */
#pragma once

#include "core/arena.h"

#define SOUND_LEAST_RATE_HZ 8000
#define SOUND_MOST_RATE_HZ 192000

typedef struct {
    float *samples; /* mono, from -1 to 1 */
    int count;
    int rate_hz;
} Sound;

/* A name that ends in .ogg is Ogg Vorbis, and any other is WAV. Its channels are mixed into one. */
bool sound_load(Arena *arena, const char *path, Sound *out, Error *error);

bool sound_check_rate(const char *path, int rate_hz, Error *error);

/* Fails as sound_load would, and also for a file that is cut short, whose start that plays. */
bool sound_check_whole(const char *path, Error *error);
