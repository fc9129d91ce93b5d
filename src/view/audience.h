/* audience.h: the cameras that follow a race, and what they hear. It needs no renderer. */
#pragma once

#include "session/meeting.h"
#include "view/sound/ears.h"
#include "view/sound/race_sound.h"

typedef struct {
    Meeting meeting;
    Camera cameras[MAX_PLAYERS];
    int cars[MAX_PLAYERS]; /* that each follows: at first, its player's */
    Ears ears[MAX_PLAYERS];
    int count;        /* one for each player, or one to watch from */
    RaceSound *sound; /* or null */
} Audience;

/* With a null `audio` it is silent. Destroy it before the mixer. */
Audience audience_create(Arena *arena, const Meeting *meeting, Audio *audio, CameraKind camera);
void audience_destroy(Audience *audience);

/* If the camera has another car or is of another kind, it starts afresh. */
void audience_cut_to(Audience *audience, int camera, int car, CameraKind kind);

/* Call it after every tick, with that tick's frame and events. */
void audience_react(Audience *audience, const RaceFrame *frame, const SimEvents *events);

/* Moves on to a frame that is `step_s` after the last. */
void audience_update(Audience *audience, const RaceFrame *frame, float step_s);

CameraSubject audience_subject(const Meeting *meeting, const RaceFrame *frame, int car);
