/* land_maps.h: textures with a texel for each vertex of the finest terrain, so that its shading
 * does not change with the level of detail. */
#pragma once

#include "render/gpu.h"
#include "render/ground/land_pictures.h"

#define LAND_MIX_MAPS (TERRAIN_LAYERS / IMAGE_CHANNELS)

typedef struct {
    GLuint form;
    GLuint tint;
    GLuint mixes[LAND_MIX_MAPS]; /* the weights of the layers */
} LandMaps;

LandMaps land_maps_create(GpuPool *pool, const Terrain *terrain, const LandPictures *pictures,
                          int anisotropy);

/* A map's coordinates are the world's x and z times `xy`, plus `zw`. */
Vec4 land_to_map(const HeightField *field);
