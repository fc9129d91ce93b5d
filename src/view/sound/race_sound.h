/* race_sound.h: the sound of a race: every car's engine, placed for the nearest listener. */
#pragma once

#include "audio/audio.h"
#include "session/entrant.h"
#include "sim/frame.h"

typedef struct RaceSound RaceSound;

typedef struct {
    Pose pose; /* looks along its own +Z, with +X to its left */
    Vec3 velocity_mps;
} Listener;

/* Silent until the first update. Destroy it before its arena is freed or `audio` is closed. */
RaceSound *race_sound_create(Arena *arena, Audio *audio, const Entrant *entrants, int count);
void race_sound_destroy(RaceSound *sound);

/* Call once a frame, with a listener for each view. The engines run on between calls. */
void race_sound_update(RaceSound *sound, const RaceFrame *frame, const Listener *listeners,
                       int listener_count);
