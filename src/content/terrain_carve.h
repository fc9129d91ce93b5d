/* terrain_carve.h: fits the land to the road. */
#pragma once

#include "content/modelled/mesh_ground.h"
#include "content/road_mesh.h"
#include "core/height_field.h"

/* Part of the key of any cooked terrain. Raise it when carving or the shape of the road changes. */
#define TERRAIN_CARVE_VERSION 4

/* Levels a bed just under the road, with cuttings and embankments out to the land on each side.
 * Deep hollows are left open for bridges (road_spans.h), and where one stretch crosses above
 * another, so is the lower one. A road on the track's own model leaves the land as it is. */
void terrain_carve(HeightField *land, const Road *road);

/* Lowers vertices until none of the field's triangles rises through the road or its verges. */
void terrain_sink_under(HeightField *field, const RoadMesh *mesh);

/* The same, for the floors of modelled ground. */
void terrain_sink_under_models(HeightField *field, const MeshGround *ground);
