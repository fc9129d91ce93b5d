/* road_strip.h: the road's mesh, with what shaders/road.frag needs to wear it and to blend it. */
#pragma once

#include "render/ground/landscape.h"

/* Fills in `road` and `verges` of a landscape that has its layers and maps. Only the verges need
 * the terrain's shading, so they are drawn apart. Bridges are left out. */
void road_strips_create(Arena *arena, GpuPool *pool, const Track *track, Landscape *ground);
