/* mesh_cook.h: the levels of detail of many meshes at once, through the cache. */
#pragma once

#include "content/mesh_detail.h"

typedef struct {
    const Model *model;
    const ModelMesh *mesh;
    float unit_m; /* how long one of the mesh's units is where it is shown */
} MeshUse;

/* One for each use. A mesh that is shown several times at much the same size, as a wheel is, is
 * simplified once. */
MeshDetail *mesh_cook_all(Arena *arena, const MeshUse *uses, int count);
