#include "view/sound/sound_desk.h"

bool sound_desk_open(Arena *arena, const Library *library, SoundDesk *out, Error *error) {
    Audio *audio = audio_create(arena, error);
    if (audio) {
        *out = (SoundDesk){.audio = audio,
                           .music = music_create(arena, audio, library),
                           .interface_sounds = interface_sounds_create(arena, audio, library)};
    }
    return audio != NULL;
}

void sound_desk_close(SoundDesk *desk) {
    if (desk->audio) {
        music_destroy(desk->music);
        audio_destroy(desk->audio);
    }
    *desk = (SoundDesk){0};
}

void sound_desk_update(SoundDesk *desk, const Settings *settings, MusicMood mood, float pace) {
    Audio *audio = desk->audio;
    audio_set_master(audio, settings->audio.master);
    audio_set_volume(audio, BUS_ENGINES, settings->audio.engines);
    audio_set_volume(audio, BUS_EFFECTS, settings->audio.effects);
    audio_set_volume(audio, BUS_INTERFACE, settings->audio.effects);
    audio_set_volume(audio, BUS_MUSIC, settings->audio.music_volume);
    audio_set_hrtf(audio, settings->audio.hrtf);
    audio_set_pace(audio, pace);
    music_play(desk->music, settings->audio.music ? mood : MUSIC_NONE);
}
