/* sound_desk.h: the mixer and the music, set as the player's settings say. It outlasts races. */
#pragma once

#include "audio/music.h"
#include "settings/settings.h"

typedef struct {
    Audio *audio; /* null while it is closed */
    Music *music;
} SoundDesk;

bool sound_desk_open(Arena *arena, const Library *library, SoundDesk *out, Error *error);
void sound_desk_close(SoundDesk *desk);

/* Call it each frame. `pace` is as audio_set_pace takes it. */
void sound_desk_update(SoundDesk *desk, const Settings *settings, MusicMood mood, float pace);
