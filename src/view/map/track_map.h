/* track_map.h: a track from above with its racing line and speeds, as a page of a programme. It
 * needs no GPU. */
#pragma once

#include "view/map/plan.h"

#define TRACK_MAP_WIDTH 1920
#define TRACK_MAP_HEIGHT 1200

/* Fails if the fonts cannot be read. */
bool track_map_draw(Arena *arena, const MapSubject *subject, Image *out, Error *error);

/* Where that page has the track. */
Plan track_map_plan(const Track *track);
