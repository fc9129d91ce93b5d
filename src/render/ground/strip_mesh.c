#include "render/ground/strip_mesh.h"

#include <string.h>

static Box bounds_of(const StripDesc *desc, int first_index, int index_count) {
    Box bounds = box_empty();
    for (int i = first_index; i < first_index + index_count; i++) {
        Vec3 position;
        memcpy(&position, (const char *)desc->vertices + desc->indices[i] * desc->vertex_size,
               sizeof position);
        bounds = box_grow(bounds, position);
    }
    return bounds;
}

static int indices_in_chunk(const StripMesh *mesh, int chunk) {
    return int_min(mesh->chunk_indices, mesh->index_count - chunk * mesh->chunk_indices);
}

StripMesh strip_mesh_create(Arena *arena, GpuPool *pool, const StripDesc *desc) {
    int chunk_indices = desc->chunk_triangles * 3;
    int chunk_count = (desc->index_count + chunk_indices - 1) / chunk_indices;
    StripMesh mesh = {
        .vertex_array = vertex_array_create(pool, desc->attributes, desc->attribute_count),
        .chunk_bounds = ARENA_ARRAY(arena, Box, chunk_count),
        .commands = ARENA_ARRAY(arena, DrawCommand, chunk_count),
        .chunk_count = chunk_count,
        .chunk_indices = chunk_indices,
        .index_count = desc->index_count,
    };
    for (int i = 0; i < chunk_count; i++) {
        mesh.chunk_bounds[i] = bounds_of(desc, i * chunk_indices, indices_in_chunk(&mesh, i));
    }

    GLuint vertices = desc->buffer ? desc->buffer
                                   : buffer_create(pool, desc->vertices,
                                                   (size_t)desc->vertex_count * desc->vertex_size);
    GLuint indices =
        buffer_create(pool, desc->indices, (size_t)desc->index_count * sizeof(uint32_t));
    glVertexArrayVertexBuffer(mesh.vertex_array, 0, vertices, 0, (GLsizei)desc->vertex_size);
    glVertexArrayElementBuffer(mesh.vertex_array, indices);
    return mesh;
}

void strip_mesh_draw(StripMesh *mesh, Gpu *gpu, const Viewpoint *viewpoint) {
    int count = 0;
    for (int i = 0; i < mesh->chunk_count; i++) {
        if (gpu->rehearsing || viewpoint_sees_box(viewpoint, &mesh->chunk_bounds[i])) {
            mesh->commands[count++] = (DrawCommand){
                .index_count = (GLuint)indices_in_chunk(mesh, i),
                .instance_count = 1,
                .first_index = (GLuint)(i * mesh->chunk_indices),
            };
        }
    }
    glBindVertexArray(mesh->vertex_array);
    gpu_draw_indirect(gpu, mesh->commands, (Span){0, count});
}
