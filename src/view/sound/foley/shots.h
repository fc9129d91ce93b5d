/* shots.h: a race's sounds that come from files and play once, a little differently each time. */
#pragma once

#include "audio/audio.h"
#include "content/library.h"
#include "sim/frame.h"

typedef enum {
    SHOT_THUD,
    SHOT_CRUMPLE,
    SHOT_BOOM,
    SHOT_TEAR,
    SHOT_CLATTER,
    SHOT_WRECKED,
    SHOT_STONE,
    SHOT_SPLASH,
    SHOT_BUMP_STOP,
    SHOT_DROOP_STOP,
    SHOT_LANDING,
    SHOT_COUNT,
    SHOT_GO,
    SHOT_LAP,
    SHOT_FINAL_LAP,
    SHOT_FINISH,
    SHOT_HIT, /* add a Substance to it */
    SHOT_KINDS = SHOT_HIT + SUBSTANCE_COUNT
} ShotKind;

#define SHOT_NO_CAR (-1)

typedef struct {
    ShotKind kind;
    float strength; /* 0 to 1, of its loudest */
    int car;        /* which carries it along, or SHOT_NO_CAR */
    Vec3 point;     /* in the world */
} Shot;

typedef struct Shots Shots;

Shots *shots_create(Arena *arena, Audio *audio, const Library *library);
void shots_destroy(Shots *shots);

/* Gives whether any listener is near enough to hear it. */
bool shots_play(Shots *shots, const RaceFrame *frame, Shot shot);

/* For a signal, which has no place. */
void shots_play_flat(Shots *shots, ShotKind kind);

/* Moves those that cars carry, and notes where the listeners are. */
void shots_update(Shots *shots, const RaceFrame *frame, const Listener *listeners, int count);
