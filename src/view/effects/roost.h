/* roost.h: the sheets of sand and mud that tyres throw: a tail off the tread, and a wave to the
 * side that a tyre slides towards. Each clump flies one arc, and spreads and thins on the way. */
#pragma once

#include "render/effects/clumps.h"
#include "render/effects/puffs.h"
#include "view/effects/tyre_contact.h"

typedef struct {
    Vec3 start;
    Vec3 tyre_mps;
    Vec3 thrown_mps; /* as seen from the tyre */
    Vec3 colour;
    float born_s;
    float life_s;
    float size;
    float fullness;
    float wetness;
    float pattern;
    bool is_veil; /* fine sand, which is shown as a puff */
} ClumpSeed;

/* Zeroed, there is none. */
typedef struct {
    ClumpSeed seeds[WORLD_MOST_CLUMPS]; /* a ring */
    int born;
} Roost;

/* Samples must come in the order of their times. */
void roost_throw(Roost *roost, const TyreSample *sample);

/* Fills `out` with the clumps as they are at a time no earlier than the last sample's, and adds the
 * veils to `puffs`. */
void roost_show(const Roost *roost, float time_s, ClumpList *out, PuffList *puffs);
