/* lamps.h: the lamps of a world that move or change, such as a car's (docs/renderer.md).
 *
 * The world finds the track's own lamps for itself. No lamp gives light by day. */
#pragma once

#include "content/lamp.h"
#include "render/renderer.h"

#define WORLD_MOST_FIXED_LAMPS 16384 /* beyond this, the dimmest are dropped */
#define WORLD_MOST_MOVING_LAMPS 256

typedef struct {
    Lamp all[WORLD_MOST_MOVING_LAMPS];
    int count;
} LampList;

/* A full list drops its dimmest lamp, which may be this one. */
void lamp_list_add(LampList *list, const Lamp *lamp);

/* Lights a copy of the list, in place of the last. */
void world_set_lamps(RenderWorld *world, const LampList *list);

/* From 0 by day to 1 at night: how far lamps are lit. It follows world_set_time. */
float world_darkness(const RenderWorld *world);
