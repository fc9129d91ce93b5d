#include "view/sound/engine_sound.h"

#include "view/sound/engine_note.h"

struct EngineSound {
    Audio *audio;
    EngineNote *note;
    Voice voice;
};

static bool fill(void *note, float *samples, int count) {
    engine_note_render(note, samples, count);
    return true;
}

EngineSound *engine_sound_create(Arena *arena, Audio *audio, const Car *car, int index) {
    EngineSound *sound = ARENA_NEW(arena, EngineSound);
    sound->audio = audio;
    sound->note = engine_note_create(arena, &car->tuning.engine, (uint64_t)index);
    sound->voice = audio_voice_start(
        audio, &(VoiceDesc){.fill = fill, .context = sound->note, .bus = BUS_ENGINES});
    return sound;
}

void engine_sound_destroy(EngineSound *sound) {
    audio_voice_stop(sound->audio, sound->voice);
}

void engine_sound_update(EngineSound *sound, const CarFrame *frame, float step_s,
                         const Listener *nearest, float gain) {
    (void)step_s, (void)nearest;
    audio_lock(sound->audio);
    engine_note_set(sound->note, frame->rpm, frame->engine_load);
    audio_unlock(sound->audio);
    VoicePlace place = {gain, ENGINE_NEAR_M, frame->pose.position, frame->velocity_mps};
    audio_voice_place(sound->audio, sound->voice, place);
}
