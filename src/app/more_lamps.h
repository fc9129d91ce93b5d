/* more_lamps.h: a track with many times its lamps, to measure what they cost. */
#pragma once

#include "content/track.h"

/* Each fixed lamp gets `times` - 1 copies, at even steps round the lap. A copy stands to its part
 * of the road as the lamp does to its own, and has no model. */
bool more_lamps_add(Arena *arena, Track *track, int times, Error *error);
