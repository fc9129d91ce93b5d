/* road_strip.h: the road's mesh, with what shaders/road.frag needs to wear it and to blend it. */
#pragma once

#include "render/ground/ground_layers.h"
#include "render/ground/strip_mesh.h"

/* Only the verges need the terrain's shading, so they are drawn apart. Bridges are left out. */
typedef struct {
    StripMesh middle;
    StripMesh verges;
} RoadStrip;

RoadStrip road_strip_create(Arena *arena, GpuPool *pool, const Track *track,
                            const GroundLayers *layers);
