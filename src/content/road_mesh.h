/* road_mesh.h: the road as triangles, which are both drawn and driven on.
 *
 * The mesh is a grid: a row for each of the road's samples, with the first repeated at the end of
 * a closed road. Past each edge a row has a verge, where loose surfaces are heaped into a berm on
 * the outside of bends, and then a skirt that dips under the terrain. On a bridge both shrink to
 * nothing, and the mesh is only driven on: the bridge's deck is drawn in its place. Where the
 * road crosses itself on the level there is no berm, and no two surfaces lie at quite one height.
 * Where the road is modelled its rows have no triangles between them. */
#pragma once

#include "content/road.h"

#include <stdint.h>

#define ROAD_MESH_COLUMNS 15 /* from right to left */

/* How far a bridge's deck reaches past each edge of the road. */
#define ROAD_DECK_MARGIN_M 0.6f

typedef struct {
    Vec3 position;
    Vec3 normal;
    float distance_m; /* along the road */
    float offset_m;   /* to the left of its middle; beyond half_width_m is verge and skirt */
    float half_width_m;
    float berm_m; /* how much of its height is heaped on the verge */
    int surface;
} RoadVertex;

typedef struct {
    RoadVertex *vertices; /* row after row */
    uint32_t *indices;    /* triangles, anticlockwise seen from above, in order along the road */
    int vertex_count;
    int index_count;
} RoadMesh;

RoadMesh road_mesh_build(Arena *arena, const Road *road);
