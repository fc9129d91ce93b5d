/* marking_strip.h: a track's markings as ribbons draped on the land, for shaders/markings.vert. */
#pragma once

#include "content/track.h"
#include "render/ground/strip_mesh.h"

/* It has no chunks if the track has no markings. */
StripMesh marking_strip_create(Arena *arena, GpuPool *pool, const Track *track);
