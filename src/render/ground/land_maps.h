/* land_maps.h: textures with a texel for each vertex of the finest terrain, so that its shading
 * does not change with the level of detail. */
#pragma once

#include "content/terrain.h"
#include "render/gpu.h"

typedef struct {
    GLuint form; /* the normal's x and z, and two broad patterns that vary the colour */
    GLuint mix;  /* the weights of the layers */
} LandMaps;

LandMaps land_maps_create(GpuPool *pool, const Terrain *terrain, int anisotropy);

/* A map's coordinates are the world's x and z times `xy`, plus `zw`. */
Vec4 land_to_map(const HeightField *field);
