/* sow.h: works out the places that place.h keeps in the cache. */
#pragma once

#include "content/scatter/place.h"

/* Raise it when the same rule would give other places, or the cache will give the old ones. */
#define SOW_VERSION 1

/* Only a damaged mask makes it fail. */
bool sow_rule(Arena *arena, const Track *track, const ScatterRule *rule, Scattered *out,
              Error *error);
