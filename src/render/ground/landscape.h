/* landscape.h: all that a track's terrain and road need on the GPU. */
#pragma once

#include "render/ground/ground_layers.h"
#include "render/ground/land_maps.h"
#include "render/ground/strip_mesh.h"
#include "render/ground/terrain_patches.h"
#include "render/ground/wetness.h"

/* Each has its own program. */
typedef enum {
    ROAD_PART_FIRM, /* the middle, where it has one surface, and no mud, sand or chequered line */
    ROAD_PART_MIDDLE,
    ROAD_PART_VERGES,
    ROAD_PARTS
} RoadPart;

typedef struct {
    const Terrain *terrain;
    GroundLayers layers;
    Image tint; /* see LandPictures */
    LandMaps maps;
    Wetness wetness;
    TerrainPatches patches;
    StripMesh road[ROAD_PARTS];
    StripMesh markings;
    StripMesh far_land;
    StripMesh mesas; /* none unless the horizon has them */
    GLuint block;    /* for shaders/common/ground.glsl */
} Landscape;

bool landscape_create(Arena *arena, GpuPool *pool, const Track *track, Texturing texturing,
                      Landscape *out, Error *error);

/* Tells the shaders what its textures now have. */
void landscape_set_anisotropy(const Landscape *ground, int anisotropy);

/* The mean colour of the terrain round a place, linear. */
Vec3 landscape_colour_at(const Landscape *ground, float x_m, float z_m);

/* Binds what shaders/common/ground.glsl and wet.glsl read. */
void landscape_bind(const Landscape *ground, GLuint noise);
