/* terrain.h: the land round the road: its heights at each level of detail, and its surfaces. */
#pragma once

#include "content/road_mesh.h"
#include "core/height_field.h"

#include <stdint.h>

#define TERRAIN_LEVELS 5

/* Every level is a whole number of square patches with this many cells to a side. */
#define TERRAIN_PATCH_CELLS 8

typedef enum {
    TERRAIN_GROUND,  /* level land */
    TERRAIN_PATCHES, /* scattered over level land */
    TERRAIN_SLOPES,
    TERRAIN_CLIFFS,
    TERRAIN_LAYERS
} TerrainLayer;

typedef struct {
    uint8_t weights[TERRAIN_LAYERS]; /* they add up to about 255 */
} TerrainMix;

typedef struct {
    /* Level 0 is driven on. Each further level covers the same land with cells of twice the size.
     * Every level is lowered where it must be to lie under the road, so a coarse level's heights
     * are not simply every second one of the level before. */
    HeightField levels[TERRAIN_LEVELS];
    TerrainMix *mixes; /* one for each vertex of level 0 */
    int layer_surfaces[TERRAIN_LAYERS];
} Terrain;

/* Carves the road into `land`, which becomes level 0. The layers' surfaces are left to the caller.
 */
Terrain terrain_build(Arena *arena, HeightField land, const Road *road, const RoadMesh *mesh);

/* The surface of the heaviest layer at a place. */
int terrain_surface_at(const Terrain *terrain, float x_m, float z_m);
