/* tyre_effects.h: all that the tyres of a race throw up and leave behind: dust, debris, roost,
 * water, tracks.
 *
 * It keeps the race's time and no other, so it stands still when the race does. */
#pragma once

#include "content/track.h"
#include "session/entrant.h"
#include "view/effects/debris.h"
#include "view/effects/dust.h"
#include "view/effects/roost.h"
#include "view/effects/splash.h"
#include "view/effects/tyre_track.h"

typedef struct {
    TyreContact contact; /* as of the last frame */
    TyreTrack track;
    float airborne_s;
    const SurfaceDef *last_touched; /* null until it has touched any */
} WatchedTyre;

typedef struct {
    const Car *car;
    WatchedTyre tyres[WHEEL_COUNT];
    Vec3 position;
    int resets;
} WatchedCar;

typedef struct {
    const Surfaces *surfaces;
    const Water *water;
    const Shelters *shelters;
    const Ground *ground;
    WatchedCar cars[MAX_CARS];
    int car_count;
    float time_s; /* of the last frame */

    Dust dust;
    Debris debris;
    Roost roost;
    Splashing splashing;
    Marks marks;
    PuffList puffs; /* these four are as tyre_effects_show left them */
    StoneList stones;
    ClumpList clumps;
    SplashList splashes;
} TyreEffects;

/* What it is given must outlive it, but for the list of entrants itself. */
TyreEffects *tyre_effects_create(Arena *arena, const Track *track, const Ground *ground,
                                 const Entrant *entrants, int entrant_count);

/* Follows the tyres from the last frame to this. A reset car, or a gap of over half a second,
 * leaves nothing along the way. Going back by as much clears the air, and the tracks that were laid
 * since. */
void tyre_effects_advance(TyreEffects *effects, const RaceFrame *frame);

/* The car as it should be drawn: with each wheel as far into soft ground as its load presses it. */
CarFrame tyre_effects_dug_in(const TyreEffects *effects, int car, const CarFrame *frame);

/* Brings the puffs, stones, clumps, splashes and the ends of the marks up to the last frame. */
void tyre_effects_show(TyreEffects *effects);
