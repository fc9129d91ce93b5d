/* lids.h: a quick proof that a hull is well clear of the ground, as a car's nearly always is.
 *
 * Each small square of the land has a lid: a plane that lies over all the terrain and floors there.
 * A lid is found when it is first needed, and then kept. It follows from the ground alone, so what
 * has been kept changes no answer. */
#pragma once

#include "physics/ground.h"

typedef struct Lids Lids;

/* Points on a body, and its step. */
typedef struct {
    const Vec3 *points; /* in its own space */
    int count;
    Box bounds; /* of those */
    Pose from;
    Pose to;
} Feelers;

/* The terrain is the ground's own. */
Lids *lids_create(Arena *arena, const Ground *ground, const HeightField *terrain);

/* Lists feelers in order, and gives how many. Any that is left out both starts and ends its step
 * more than `near_m` above the plane of each floor, and of the terrain, where it starts. */
int lids_find_low(Lids *lids, const Feelers *feelers, float near_m, int *out);
