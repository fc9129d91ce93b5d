/* road_mesh.h: the road as triangles, which are both drawn and driven on.
 *
 * The mesh is a grid: a row for each of the road's samples, with the first repeated at the end of
 * a closed road. Past each edge a row has a verge, and then a skirt that dips under the terrain. */
#pragma once

#include "content/road.h"

#include <stdint.h>

#define ROAD_MESH_COLUMNS 9 /* from right to left */

typedef struct {
    Vec3 position;
    Vec3 normal;
    float distance_m; /* along the road */
    float offset_m;   /* to the left of its middle; beyond half_width_m is verge and skirt */
    float half_width_m;
    int surface;
} RoadVertex;

typedef struct {
    RoadVertex *vertices; /* row after row */
    uint32_t *indices;    /* triangles, anticlockwise seen from above, in order along the road */
    int vertex_count;
    int index_count;
} RoadMesh;

RoadMesh road_mesh_build(Arena *arena, const Road *road);
