/* world_lamps.h: all of a world's lamps, and those that one view needs. */
#pragma once

#include "render/lamps.h"
#include "render/viewpoint.h"

#include "content/track.h"

#define VIEW_MOST_LAMPS (WORLD_MOST_FIXED_LAMPS + 2 * WORLD_MOST_MOVING_LAMPS)
#define LAMP_NO_SHADOW (-1)

typedef struct {
    Lamp *fixed;  /* the brightest first */
    Vec4 *bounds; /* of each of those */
    int fixed_count;
    LampList moving;
} WorldLamps;

/* The lamps whose light may fall in a view. Those of world_set_lamps come first. */
typedef struct {
    Lamp all[VIEW_MOST_LAMPS];
    int shadows[VIEW_MOST_LAMPS]; /* a slot for each, which is LAMP_NO_SHADOW until one is given */
    int count;
    float darkness; /* these two are the world's */
    float light_per_lux;
} ViewLamps;

/* Gathers the track's own lamps, and those of its fixed props and scattered things. */
bool world_lamps_create(Arena *arena, const Track *track, WorldLamps *out, Error *error);

void world_lamps_choose(const RenderWorld *world, const Viewpoint *viewpoint, ViewLamps *out);

/* What one lux shows as on a white surface, in the units of sky/daylight.h. It is 0 by day. */
float world_light_per_lux(const RenderWorld *world);
