/* debris.h: the stones and clods that tyres throw.
 *
 * Each flies one arc, bounces into a second, and sinks from sight. Both arcs are worked out as it
 * is thrown. */
#pragma once

#include "physics/ground.h"
#include "render/effects/stones.h"
#include "view/effects/arc.h"
#include "view/effects/tyre_contact.h"

typedef struct {
    Stone stone; /* but for its place, its velocity and its turn */
    float born_s;
    float spin_radps;
    Arc flight;
    Arc bounce;
} DebrisPiece;

/* Zeroed, there is none. */
typedef struct {
    DebrisPiece pieces[WORLD_MOST_STONES]; /* a ring */
    int born;
} Debris;

/* Samples must come in the order of their times. */
void debris_throw(Debris *debris, const Ground *ground, const TyreSample *sample);

/* Fills the list with the pieces as they are at a time no earlier than the last sample's. */
void debris_show(const Debris *debris, float time_s, StoneList *out);
