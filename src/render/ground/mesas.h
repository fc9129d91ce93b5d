/* mesas.h: mesas and buttes that stand on the far land. Each is a mesh of its own, a profile swept
 * round an outline, since no grid that reaches the horizon is fine enough to hold a cliff. */
#pragma once

#include "content/track.h"
#include "render/ground/strip_mesh.h"

StripMesh mesas_create(Arena *arena, GpuPool *pool, const Track *track);
