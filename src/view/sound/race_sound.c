#include "view/sound/race_sound.h"

#include "view/sound/engine_note.h"

#include <assert.h>

/* Within this distance, which is about a chase camera's, an engine is at its loudest. */
#define FULL_LOUDNESS_M 7.0f

/* A crowd is turned down so that it never has more power than this many engines close by. */
#define LOUDEST_CROWD 2.0f
#define ENGINE_GAIN 0.8f

struct RaceSound {
    Audio *audio;
    EngineNote *notes[MAX_CARS];
    Voice voices[MAX_CARS];
    int count;
};

static void fill_engine(void *note, float *samples, int count) {
    engine_note_render(note, samples, count);
}

RaceSound *race_sound_create(Arena *arena, Audio *audio, const Entrant *entrants, int count) {
    assert(count <= MAX_CARS);
    RaceSound *sound = ARENA_NEW(arena, RaceSound);
    sound->audio = audio;
    sound->count = count;
    for (int i = 0; i < count; i++) {
        sound->notes[i] = engine_note_create(arena, &entrants[i].car->tuning.engine, (uint64_t)i);
        sound->voices[i] = audio_voice_start(audio, &(VoiceDesc){fill_engine, sound->notes[i]});
    }
    return sound;
}

void race_sound_destroy(RaceSound *sound) {
    for (int i = 0; i < sound->count; i++) {
        audio_voice_stop(sound->audio, sound->voices[i]);
    }
    sound->count = 0;
}

static const Listener *nearest_listener(const Listener *listeners, int count, Vec3 position) {
    const Listener *nearest = &listeners[0];
    for (int i = 1; i < count; i++) {
        if (v3_distance(listeners[i].pose.position, position) <
            v3_distance(nearest->pose.position, position)) {
            nearest = &listeners[i];
        }
    }
    return nearest;
}

static VoicePlace place_for(const Listener *listener, const CarFrame *car) {
    Axes axes = axes_of(listener->pose.rotation);
    Vec3 offset = v3_sub(car->pose.position, listener->pose.position);
    return (VoicePlace){
        .position_m = axes_to_local(&axes, offset),
        .velocity_mps = axes_to_local(&axes, v3_sub(car->velocity_mps, listener->velocity_mps)),
        .gain = FULL_LOUDNESS_M / greater(v3_length(offset), FULL_LOUDNESS_M),
    };
}

void race_sound_update(RaceSound *sound, const RaceFrame *frame, const Listener *listeners,
                       int listener_count) {
    assert(listener_count > 0 && frame->car_count >= sound->count);
    int count = sound->count;
    audio_lock(sound->audio);
    for (int i = 0; i < count; i++) {
        engine_note_set(sound->notes[i], frame->cars[i].rpm, frame->cars[i].engine_load);
    }
    audio_unlock(sound->audio);

    VoicePlace places[MAX_CARS];
    float crowd = 0;
    for (int i = 0; i < count; i++) {
        const CarFrame *car = &frame->cars[i];
        places[i] = place_for(nearest_listener(listeners, listener_count, car->pose.position), car);
        crowd += square(places[i].gain);
    }
    float gain = ENGINE_GAIN / sqrtf(greater(crowd / LOUDEST_CROWD, 1));
    for (int i = 0; i < count; i++) {
        places[i].gain *= gain;
        audio_voice_place(sound->audio, sound->voices[i], places[i]);
    }
}
