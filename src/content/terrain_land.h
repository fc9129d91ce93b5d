/* terrain_land.h: the land as it lies before the road is carved into it. */
#pragma once

#include "content/image.h"
#include "content/modelled/mesh_ground.h"
#include "content/road.h"
#include "content/terrain.h"

typedef struct {
    GreyImage image; /* its corner pixels lie on the corners of `bounds` */
    Box bounds;      /* black is the box's floor and white its ceiling */
} HeightMap;

HeightField land_from_height_map(Arena *arena, const HeightMap *map);

/* Rolling country that meets the road at its own height, and rises to hills away from it. */
HeightField land_to_fit_road(Arena *arena, const Road *road);

/* The same country round a track's own model. It meets the model's rim, and lies under the rest. */
HeightField land_to_fit_model(Arena *arena, const Road *road, const MeshGround *ground);
