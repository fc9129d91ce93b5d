/* interface_sounds.h: the sounds of menus, which are heard while a race is paused too. */
#pragma once

#include "audio/audio.h"
#include "content/library.h"
#include "ui/cue.h"

typedef struct InterfaceSounds InterfaceSounds;

/* The arena must outlast the mixer. */
InterfaceSounds *interface_sounds_create(Arena *arena, Audio *audio, const Library *library);

void interface_sounds_play(InterfaceSounds *sounds, Cue cue);
