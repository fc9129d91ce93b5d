/* surroundings.h: what has no place: the wind of the listeners' speed, and the track's ambience. */
#pragma once

#include "audio/audio.h"
#include "content/library.h"

typedef struct Surroundings Surroundings;

/* With no `ambience_path`, or one that cannot be read, there is a breeze. */
Surroundings *surroundings_create(Arena *arena, Audio *audio, const Library *library,
                                  const char *ambience_path);
void surroundings_destroy(Surroundings *surroundings);

void surroundings_update(Surroundings *surroundings, const Listener *listeners, int listener_count);
