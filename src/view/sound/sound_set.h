/* sound_set.h: the variants of one sound, which are the files in a folder under assets/sounds. */
#pragma once

#include "content/library.h"
#include "content/sound.h"
#include "core/random.h"

typedef struct {
    Sound *variants;
    int count;
    int last;
} SoundSet;

/* It has the files that library_list finds. One that cannot be decoded is named in a warning and
 * left out. */
SoundSet sound_set_load(Arena *arena, const Library *library, const char *name);

/* Any but the one that it gave last, if it has more than one. Null if it has none. */
const Sound *sound_set_pick(SoundSet *set, Random *random);
