/* mesh_detail.h: a mesh at several levels of detail.
 *
 * A level is defined by how far it may stray from the true surface, which is the same for every
 * mesh. So the parts of a model coarsen together, and a level is chosen by the size of a pixel. */
#pragma once

#include "content/model.h"

#define DETAIL_LEVELS 9

/* Raise it when the levels change, or the cache will go on giving the old ones. */
#define MESH_DETAIL_VERSION 8

typedef struct {
    ModelVertex *vertices; /* the mesh's own, and then those that only coarse levels use */
    int vertex_count;
    const uint32_t *indices[DETAIL_LEVELS]; /* level 0 is the mesh itself */
    int index_counts[DETAIL_LEVELS];
} MeshDetail;

/* `unit_m` is the length of one of the mesh's units, as it is placed in the model. Cut-outs and
 * flags are never simplified: their shape is in their image, or in how they move. */
MeshDetail mesh_detail_create(Arena *arena, const Model *model, const ModelMesh *mesh,
                              float unit_m);

/* The coarsest level that strays by no more than `tolerance_m`. */
int mesh_detail_level(float tolerance_m);

/* How far a level may stray. */
float mesh_detail_error_m(int level);
