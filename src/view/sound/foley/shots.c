#include "view/sound/foley/shots.h"

#include "view/sound/sound_set.h"

#include <string.h>

#define MOST_CARRIED 48
#define FAINTEST_GAIN 0.015f
#define LEAST_GAIN_SHARE 0.8f

typedef struct {
    const char *name;
    float gain;
    float near_m;
    float pitch_spread;
} ShotDef;

// clang-format off
static const ShotDef DEFS[SHOT_HIT + 1] = {
    [SHOT_THUD]       = {"thud",       0.7f,  9,  0.1f},
    [SHOT_CRUMPLE]    = {"crumple",    0.75f, 11, 0.1f},
    [SHOT_BOOM]       = {"boom",       1,     18, 0.07f},
    [SHOT_TEAR]       = {"tear",       0.55f, 9,  0.12f},
    [SHOT_CLATTER]    = {"clatter",    0.5f,  8,  0.2f},
    [SHOT_WRECKED]    = {"wrecked",    0.35f, 8,  0.06f},
    [SHOT_STONE]      = {"stone",      0.55f, 6,  0.25f},
    [SHOT_SPLASH]     = {"splash",     0.6f,  8,  0.14f},
    [SHOT_BUMP_STOP]  = {"bump_stop",  0.55f, 7,  0.1f},
    [SHOT_DROOP_STOP] = {"droop_stop", 0.25f, 6,  0.1f},
    [SHOT_LANDING]    = {"landing",    0.85f, 9,  0.08f},
    [SHOT_COUNT]      = {"count",      .gain = 0.36f},
    [SHOT_GO]         = {"go",         .gain = 0.5f},
    [SHOT_LAP]        = {"lap",        .gain = 0.45f},
    [SHOT_FINAL_LAP]  = {"final_lap",  .gain = 0.6f},
    [SHOT_FINISH]     = {"finish",     .gain = 0.7f},
    [SHOT_HIT]        = {"hit_",       0.9f,  10, 0.09f},
};
// clang-format on

typedef struct {
    Voice voice;
    VoicePlace place;
    int car;
    int resets;
    Vec3 offset_m; /* from the car, in the world's axes */
} Carried;

struct Shots {
    Audio *audio;
    SoundSet sets[SHOT_KINDS];
    Random random;
    Carried carried[MOST_CARRIED];
    int carried_count;
    Listener listeners[AUDIO_MOST_LISTENERS];
    int listener_count;
};

static const ShotDef *def_of(ShotKind kind) {
    return &DEFS[int_min((int)kind, SHOT_HIT)];
}

Shots *shots_create(Arena *arena, Audio *audio, const Library *library) {
    Shots *shots = ARENA_NEW(arena, Shots);
    shots->audio = audio;
    for (int kind = 0; kind < SHOT_KINDS; kind++) {
        const char *ending = kind >= SHOT_HIT ? SUBSTANCE_NAMES[kind - SHOT_HIT] : "";
        const char *name = arena_printf(arena, "%s%s", def_of(kind)->name, ending);
        shots->sets[kind] = sound_set_load(arena, library, name);
    }
    return shots;
}

void shots_destroy(Shots *shots) {
    audio_stop_sounds(shots->audio, BUS_EFFECTS);
}

static Voice play(Shots *shots, ShotKind kind, VoicePlace place) {
    const Sound *sound = sound_set_pick(&shots->sets[kind], &shots->random);
    float pitch = 1 + def_of(kind)->pitch_spread * random_between(&shots->random, -1, 1);
    return sound ? audio_play(shots->audio, sound, BUS_EFFECTS, pitch, place) : (Voice){0};
}

static bool can_be_heard(const Shots *shots, VoicePlace place) {
    if (shots->listener_count == 0) {
        return false;
    }
    const Listener *nearest =
        listener_nearest(shots->listeners, shots->listener_count, place.position);
    float distance_m = greater(v3_distance(nearest->pose.position, place.position), place.near_m);
    return place.gain * place.near_m / distance_m > FAINTEST_GAIN;
}

bool shots_play(Shots *shots, const RaceFrame *frame, Shot shot) {
    const ShotDef *def = def_of(shot.kind);
    const CarFrame *car = shot.car == SHOT_NO_CAR ? NULL : &frame->cars[shot.car];
    VoicePlace place = {
        .gain = def->gain * shot.strength * random_between(&shots->random, LEAST_GAIN_SHARE, 1),
        .near_m = def->near_m,
        .position = shot.point,
        .velocity_mps = car ? car->velocity_mps : v3(0, 0, 0),
    };
    if (!can_be_heard(shots, place)) {
        return false;
    }
    Voice voice = play(shots, shot.kind, place);
    if (car && shots->carried_count < MOST_CARRIED) {
        shots->carried[shots->carried_count++] =
            (Carried){voice, place, shot.car, car->resets, v3_sub(shot.point, car->pose.position)};
    }
    return true;
}

void shots_play_flat(Shots *shots, ShotKind kind) {
    play(shots, kind, (VoicePlace){.gain = def_of(kind)->gain});
}

void shots_update(Shots *shots, const RaceFrame *frame, const Listener *listeners, int count) {
    memcpy(shots->listeners, listeners, (size_t)count * sizeof(Listener));
    shots->listener_count = count;
    for (int i = shots->carried_count - 1; i >= 0; i--) {
        Carried *carried = &shots->carried[i];
        const CarFrame *car = &frame->cars[carried->car];
        if (car->resets != carried->resets || !audio_voice_runs(shots->audio, carried->voice)) {
            *carried = shots->carried[--shots->carried_count];
            continue;
        }
        carried->place.position = v3_add(car->pose.position, carried->offset_m);
        carried->place.velocity_mps = car->velocity_mps;
        audio_voice_place(shots->audio, carried->voice, carried->place);
    }
}
