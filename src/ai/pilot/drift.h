/* drift.h: where a bend is quicker with the tail hung out, and by how much. */
#pragma once

#include "ai/path.h"
#include "ai/situation.h"

/* From 0 to 1: how well a drift suits the path at a distance. */
float drift_suits(const Situation *now, const LineNode *node, float distance_m);
