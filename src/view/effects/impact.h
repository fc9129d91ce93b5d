/* impact.h: one tick of a car, or a part of one, striking or rubbing something. */
#pragma once

#include "content/surface.h"
#include "core/random.h"
#include "view/effects/arc.h"

#define IMPACT_ARCS 3
#define IMPACT_LONGEST_ARC_S 2.5f

typedef struct {
    float time_s;
    int car;
    Vec3 paint;
    Vec3 point;
    Vec3 normal; /* away from what was struck */
    float closing_mps;
    Vec3 sliding_mps;
    Vec3 struck_mps;           /* the velocity of what was struck */
    const SurfaceDef *surface; /* null for another car */
    float bulk;                /* 1 for a whole car, and less for a part */
    Vec3 floor;                /* a point of the ground below it, which is taken to be flat */
    Vec3 floor_normal;
} Impact;

/* Whether steel strikes sparks from it: paving, bare rock, or null for another car. */
bool surface_is_hard(const SurfaceDef *surface);

/* From 0 for a nudge to 1 at 100 km/h. */
float impact_violence(const Impact *impact);

/* How many of something it throws, given how many a blow at 100 km/h does, and a metre of rubbing.
 */
int impact_count(const Impact *impact, float from_blow, float from_metre, Random *random);

/* Something squeezed out from between the two, at up to `burst_mps`, and dragged along by a share
 * of the sliding. */
Arc impact_launch(const Impact *impact, float burst_mps, float dragged, Random *random);

/* Ends the first arc on the floor, and fills in the hops that follow it. */
void impact_plan_arcs(const Impact *impact, Bounce bounce, Arc arcs[IMPACT_ARCS]);
