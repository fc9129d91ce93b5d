#include "view/sound/race_sound.h"

#include "view/sound/engine_sound.h"
#include "view/sound/foley/foley.h"

#include <assert.h>

/* A crowd is turned down so that it never has more power than this many engines close by. */
#define LOUDEST_CROWD 2.0f

struct RaceSound {
    Audio *audio;
    EngineSound *engines[MAX_CARS];
    int car_count;
    Foley *foley;
};

static EngineSound *create_engine(Arena *arena, const RaceSound *sound, const RaceSoundDesc *desc,
                                  int car) {
    for (int other = 0; other < car; other++) {
        if (desc->entrants[other].car == desc->entrants[car].car) {
            return engine_sound_create_twin(arena, sound->engines[other], car);
        }
    }
    return engine_sound_create(arena, desc->audio, desc->entrants[car].car, car);
}

RaceSound *race_sound_create(Arena *arena, const RaceSoundDesc *desc) {
    assert(desc->car_count <= MAX_CARS);
    RaceSound *sound = ARENA_NEW(arena, RaceSound);
    sound->audio = desc->audio;
    sound->car_count = desc->car_count;
    for (int i = 0; i < desc->car_count; i++) {
        sound->engines[i] = create_engine(arena, sound, desc, i);
    }
    sound->foley = foley_create(arena, desc);
    return sound;
}

void race_sound_destroy(RaceSound *sound) {
    foley_destroy(sound->foley);
    for (int i = 0; i < sound->car_count; i++) {
        engine_sound_destroy(sound->engines[i]);
    }
}

void race_sound_react(RaceSound *sound, const RaceFrame *frame, const SimEvents *events) {
    foley_react(sound->foley, frame, events);
}

/* Gives the gain that the crowd calls for. */
static float update_engines(RaceSound *sound, const RaceFrame *frame, float step_s,
                            const Listener *listeners, int listener_count) {
    const Listener *nearest[MAX_CARS];
    float crowd = 0;
    for (int i = 0; i < sound->car_count; i++) {
        Vec3 position = frame->cars[i].pose.position;
        nearest[i] = listener_nearest(listeners, listener_count, position);
        float distance_m = v3_distance(nearest[i]->pose.position, position);
        crowd += square(ENGINE_NEAR_M / greater(distance_m, ENGINE_NEAR_M));
    }
    float gain = 1 / sqrtf(greater(crowd / LOUDEST_CROWD, 1));
    for (int i = 0; i < sound->car_count; i++) {
        engine_sound_update(sound->engines[i], &frame->cars[i], step_s, nearest[i], gain);
    }
    return gain;
}

void race_sound_update(RaceSound *sound, const RaceFrame *frame, float step_s,
                       const Listener *listeners, int listener_count) {
    assert(listener_count > 0 && frame->car_count >= sound->car_count);
    audio_set_listeners(sound->audio, listeners, listener_count);
    float gain = update_engines(sound, frame, step_s, listeners, listener_count);
    foley_update(sound->foley, frame, step_s, listeners, listener_count, gain);
}
