/* strip_mesh.h: a long mesh, cut along its length into chunks that are culled one by one. */
#pragma once

#include "render/gpu.h"
#include "render/viewpoint.h"

typedef struct {
    const void *vertices; /* each starts with its position */
    size_t vertex_size;
    int vertex_count;
    GLuint buffer; /* one that holds them already, or 0 */
    const VertexAttribute *attributes;
    int attribute_count;
    const uint32_t *indices;
    int index_count;
    int chunk_triangles;
} StripDesc;

typedef struct {
    GLuint vertex_array;
    Box *chunk_bounds;
    DrawCommand *commands;
    int chunk_count;
    int chunk_indices;
    int index_count;
} StripMesh;

StripMesh strip_mesh_create(Arena *arena, GpuPool *pool, const StripDesc *desc);

/* Draws what is in view in one call, with the program that is bound. */
void strip_mesh_draw(StripMesh *mesh, Gpu *gpu, const Viewpoint *viewpoint);
