/* far_land.h: invented land from the terrain's border to the horizon. */
#pragma once

#include "content/track.h"
#include "render/ground/strip_mesh.h"

typedef struct {
    Vec3 position;
    Vec3 normal;
    float beyond_m; /* the border */
} FarVertex;

StripMesh far_land_create(Arena *arena, GpuPool *pool, const Track *track);

/* The height of its lowest ground, once it is well clear of the border. */
float far_land_plain_m(const Track *track);

/* Whether the sea runs out to the horizon that way from the terrain's middle. */
bool far_land_is_sea(const Track *track, Vec3 direction);

/* A mesh for shaders/terrain_far.vert. The description need not say what its vertices are like. */
StripMesh far_mesh_create(Arena *arena, GpuPool *pool, StripDesc desc);
