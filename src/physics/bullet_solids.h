/* bullet_solids.h: the solids that never move, and which of them a body is near. C++ only. */
#pragma once

#include "physics/bullet_seam.h"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

/* The solids that reach into a space round one body. It spares most steps a walk of the tree, and
 * changes no answer: the tree gives any two solids in the same order, whatever it is asked. */
struct Surroundings {
    struct Solid {
        btDbvtVolume volume;
        const btConvexHullShape *hull;
    };
    std::vector<Solid> solids;
    btDbvtVolume space = btDbvtVolume::FromCR({0, 0, 0}, -1); /* it holds nothing */
};

struct SolidTree {
    std::vector<std::unique_ptr<btConvexHullShape>> hulls; /* in the world's own space */
    btDbvt tree;
    btNodeStack stack; /* kept only for its memory */
};

btDbvtVolume volume_of(const btConvexHullShape &hull, const btTransform &place);

void solids_add(SolidTree &solids, std::unique_ptr<btConvexHullShape> hull);

/* Replaces `out` with those whose bounds meet the volume. */
void solids_find(SolidTree &solids, const btDbvtVolume &volume, Surroundings &known, Solids &out);
