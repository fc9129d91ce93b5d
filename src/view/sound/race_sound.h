/* race_sound.h: all that is heard of a race. */
#pragma once

#include "audio/audio.h"
#include "content/library.h"
#include "session/entrant.h"
#include "sim/events.h"
#include "sim/frame.h"

typedef struct RaceSound RaceSound;

/* What it points to must outlive the sound. The players' cars come first. */
typedef struct {
    Audio *audio;
    Library library;
    const Track *track;
    const Entrant *entrants;
    int car_count;
    int player_count;
} RaceSoundDesc;

/* Silent until the first update. Destroy it before the mixer. */
RaceSound *race_sound_create(Arena *arena, const RaceSoundDesc *desc);
void race_sound_destroy(RaceSound *sound);

/* Call it after every tick. */
void race_sound_react(RaceSound *sound, const RaceFrame *frame, const SimEvents *events);

/* Moves on to a frame that is `step_s` after the last, with a listener for each view. What is
 * sounding runs on between calls. */
void race_sound_update(RaceSound *sound, const RaceFrame *frame, float step_s,
                       const Listener *listeners, int listener_count);
