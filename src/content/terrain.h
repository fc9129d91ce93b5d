/* terrain.h: the land round the road: its heights at each level of detail, and its surfaces. */
#pragma once

#include "content/image.h"
#include "content/road_mesh.h"
#include "core/height_field.h"

#include <stdint.h>

#define TERRAIN_LEVELS 5
#define TERRAIN_LAYERS 8

/* Every level is a whole number of square patches with this many cells to a side. */
#define TERRAIN_PATCH_CELLS 8

/* What `under_cliff_m` is where no cliff stands above. */
#define TERRAIN_NO_CLIFF_M 250

typedef struct {
    uint8_t weights[TERRAIN_LAYERS]; /* they add up to about 255 */
} TerrainMix;

/* The lie of the land at a place. All but height and slope are from before the road was carved. */
typedef struct {
    Vec3 at;
    float slope_deg;
    float curvature;     /* -1 in a hollow, 1 on a crest */
    float flow;          /* 0 where 10 m2 drain through it, and 1 for 100,000 m2 */
    float under_cliff_m; /* how far downhill of one */
} TerrainSite;

/* Those last three, packed. */
typedef struct {
    int8_t curvature;
    uint8_t flow;
    uint8_t under_cliff_m;
} TerrainForm;

typedef enum {
    HORIZON_MESAS,
    HORIZON_MOUNTAINS,
    HORIZON_PLAIN,
    HORIZON_SEA, /* the land is an island */
    HORIZON_DUNES
} Horizon;

/* The layers that stand for all the rest where only the slope is known, as beyond the border. */
typedef struct {
    int level;
    int patches;
    int slopes;
    int cliffs;
} TypicalLayers;

typedef struct {
    /* Level 0 is driven on. Each further level covers the same land with cells of twice the size.
     * Every level is lowered where it must be to lie under the road, so a coarse level's heights
     * are not simply every second one of the level before. */
    HeightField levels[TERRAIN_LEVELS];
    TerrainMix *mixes;  /* one for each vertex of level 0 */
    TerrainForm *forms; /* likewise */
    int layer_surfaces[TERRAIN_LAYERS];
    TypicalLayers typical;

    Horizon horizon;
    ImageSource colour_map;         /* if the track gives one */
    const char *missing_colour_map; /* a message if its file is missing; it is then a placeholder */
    Box map_bounds;                 /* the land that it covers */
} Terrain;

/* Carves the road into `land`, which becomes level 0. The first layer lies everywhere, and its
 * surface is left to the caller. land/land_cook.h gives a terrain with all its layers. */
Terrain terrain_build(Arena *arena, HeightField land, const Road *road, const RoadMesh *mesh);

/* The layers' shares at a place, which add up to about 1. */
void terrain_weights_at(const Terrain *terrain, float x_m, float z_m, float out[TERRAIN_LAYERS]);

/* The surface that has most weight at a place. */
int terrain_surface_at(const Terrain *terrain, float x_m, float z_m);

/* What its steepest ground is made of. */
int terrain_cliff_surface(const Terrain *terrain);

/* At a vertex of level 0. */
TerrainSite terrain_site(const Terrain *terrain, int column, int row);
