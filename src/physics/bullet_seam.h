/* bullet_seam.h: makes a row of solids as smooth to slide along as one long solid. C++ only. */
#pragma once

#include "physics/bullet_hull.h"

using Solids = std::vector<const btConvexHullShape *>;

/* A touch on the end of a solid, where one of the others hides that end, is turned to the face
 * beside it. The solids are in the world's own space. */
void seam_smooth(const btConvexHullShape &solid, const Solids &nearby, TouchPoint &touch);
