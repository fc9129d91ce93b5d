#include "view/sound/interface_sounds.h"

#include "view/sound/sound_set.h"

#define PITCH_SPREAD 0.008f

static const struct {
    const char *name;
    float gain;
} CUES[CUE_COUNT] = {
    [CUE_MOVE] = {"menu_move", 0.3f},  [CUE_CHOOSE] = {"menu_choose", 0.35f},
    [CUE_BACK] = {"menu_back", 0.3f},  [CUE_REFUSE] = {"menu_refuse", 0.25f},
    [CUE_TICK] = {"menu_tick", 0.25f},
};

struct InterfaceSounds {
    Audio *audio;
    SoundSet sets[CUE_COUNT];
    Random random;
};

InterfaceSounds *interface_sounds_create(Arena *arena, Audio *audio, const Library *library) {
    InterfaceSounds *sounds = ARENA_NEW(arena, InterfaceSounds);
    sounds->audio = audio;
    for (int cue = CUE_NONE + 1; cue < CUE_COUNT; cue++) {
        sounds->sets[cue] = sound_set_load(arena, library, CUES[cue].name);
    }
    return sounds;
}

void interface_sounds_play(InterfaceSounds *sounds, Cue cue) {
    const Sound *sound = sound_set_pick(&sounds->sets[cue], &sounds->random);
    if (sound) {
        float pitch = 1 + random_between(&sounds->random, -PITCH_SPREAD, PITCH_SPREAD);
        audio_play(sounds->audio, sound, BUS_INTERFACE, pitch,
                   (VoicePlace){.gain = CUES[cue].gain});
    }
}
