/* sound_desk.h: the mixer, the music and the menus' sounds, as the settings say. It outlasts races.
 */
#pragma once

#include "audio/music.h"
#include "settings/settings.h"
#include "view/sound/interface_sounds.h"

typedef struct {
    Audio *audio; /* null while it is closed */
    Music *music;
    InterfaceSounds *interface_sounds;
} SoundDesk;

bool sound_desk_open(Arena *arena, const Library *library, SoundDesk *out, Error *error);
void sound_desk_close(SoundDesk *desk);

/* Call it each frame. `pace` is as audio_set_pace takes it. */
void sound_desk_update(SoundDesk *desk, const Settings *settings, MusicMood mood, float pace);
