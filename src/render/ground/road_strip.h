/* road_strip.h: the road's mesh, with what shaders/road.frag needs to wear it and to blend it. */
#pragma once

#include "render/ground/ground_layers.h"
#include "render/ground/strip_mesh.h"

StripMesh road_strip_create(Arena *arena, GpuPool *pool, const Track *track,
                            const GroundLayers *layers);
