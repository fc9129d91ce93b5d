/* land_cook.h: a track's terrain through the cache: decoded, surveyed, carved and layered. */
#pragma once

#include "content/land/layers.h"
#include "content/land/strokes.h"
#include "content/modelled/mesh_ground.h"

typedef struct {
    const Road *road;
    const RoadMesh *mesh;
    MeshGround modelled;
    PackedImage height_map; /* without one, the land is fitted to the road */
    PackedImage splat_maps[SPLAT_MAPS];
    Box bounds; /* of the maps */
    LayerRules layers;
    LandStrokes strokes;
} LandRecipe;

/* Gives the levels, mixes and forms, and leaves the rest of `terrain` as it is. */
bool land_cook(Arena *arena, const LandRecipe *recipe, Terrain *terrain, Error *error);
