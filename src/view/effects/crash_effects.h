/* crash_effects.h: all that the crashes of a race throw up: sparks, shards, dust, smoke and fire.
 *
 * It keeps the race's time and no other, so it stands still when the race does. */
#pragma once

#include "physics/ground.h"
#include "session/entrant.h"
#include "sim/events.h"
#include "view/effects/shards.h"
#include "view/effects/smoke.h"
#include "view/effects/sparks.h"

typedef struct {
    const Car *car;
    Vec3 paint;
    SmokeSource engine; /* these two are as of the last frame */
    int resets;
    bool torn[CAR_MOST_PARTS]; /* these two are as of the last tick */
    Vec3 part_places[CAR_MOST_PARTS];
} CrashedCar;

typedef struct {
    const Track *track;
    const Ground *ground;
    CrashedCar cars[MAX_CARS];
    int car_count;
    float time_s; /* of the last frame */
    float tick_s; /* of the last tick */

    Sparks sparks;
    Shards shards;
    Billows billows;
} CrashEffects;

/* What it is given must outlive it, but for the list of entrants itself. */
CrashEffects *crash_effects_create(Arena *arena, const Track *track, const Ground *ground,
                                   const Entrant *entrants, int entrant_count);

/* Takes in every tick, with or without events. */
void crash_effects_react(CrashEffects *effects, const RaceFrame *frame, const SimEvents *events);

/* Moves on to a frame. Going back clears everything. After that, or a gap of over half a second, a
 * hurt engine has the smoke that it would have if its car had been going steadily. */
void crash_effects_advance(CrashEffects *effects, const RaceFrame *frame);

/* These add to the lists what there is at the last frame. */
void crash_effects_show(const CrashEffects *effects, SpriteList *sprites, PuffList *puffs,
                        StoneList *stones);
void crash_effects_light(const CrashEffects *effects, LampList *out);
