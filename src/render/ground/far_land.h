/* far_land.h: invented land from the terrain's border to the horizon, rising into ranges. */
#pragma once

#include "content/terrain.h"
#include "render/ground/strip_mesh.h"

StripMesh far_land_create(Arena *arena, GpuPool *pool, const Terrain *terrain);
