/* hull_cook.h: the hulls of a track's models, from the cache or wrapped on worker threads. */
#pragma once

#include "sim/prop_hulls.h"

/* One for each model. */
const ModelHulls *hull_cook_all(Arena *arena, const Track *track);
