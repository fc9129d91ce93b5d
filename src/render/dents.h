/* dents.h: instances that have been knocked out of shape.
 *
 * The GPU works out how each vertex has moved when it is told of the dents, and not in each frame.
 * A vertex's move is added after its bones', so what is joined at rest stays joined in any pose. */
#pragma once

#include "render/renderer.h"

/* These three are in shaders/dents.comp too. */
#define DENTING_MOST_BLOWS 8
#define DENTING_MOST_GUARDS 6
#define DENTING_CRUSHED_M 0.1f /* what glows goes dark once it has been pushed this far */

/* It moves a point by push_m * (1 - (r / reach_m)^2)^2, where r is the point's distance. */
typedef struct {
    Vec3 centre;
    float reach_m;
    Vec3 push_m;
} Blow;

/* Nothing moves inside this ball, and little near it. */
typedef struct {
    Vec3 centre;
    float radius_m;
} Guard;

/* In the model's space. */
typedef struct {
    Blow blows[DENTING_MOST_BLOWS];
    Guard guards[DENTING_MOST_GUARDS];
    int blow_count;
    int guard_count;
    float buckling;  /* how readily it folds where it is pushed: 0 not at all, 1 like thin sheet */
    float battering; /* 0 to 1: creases and scrapes all over */
    bool dark;       /* nothing of it glows */
} Denting;

/* In place of any earlier dents. The instance's shape must be dentable, and it must have a coat. */
void world_dent_instance(RenderWorld *world, int index, const Denting *denting);

/* The sum of the blows at a place, leaving out guards and folds. */
Vec3 denting_push_m(const Denting *denting, Vec3 place);
