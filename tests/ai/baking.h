/* baking.h: lanes baked without the cache, for tests. */
#pragma once

#include "ai/line/lanes.h"

typedef struct {
    Track track;
    Car car; /* the Jackal, which a test may change before it bakes */
} Site;

Site *site_load(const char *track_path);
RacingLine site_bake(const Site *site, Lane lane);
