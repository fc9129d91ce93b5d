#include "content/cook/mesh_cook.h"

#include "content/model_roles.h"
#include "core/cook.h"
#include "core/hash.h"

#include <meshoptimizer.h>

#include <assert.h>
#include <string.h>

#define SAME_SIZE_SHARE 0.01f

typedef struct {
    const MeshUse *uses;
    const int *use_of_item;
    MeshDetail *details; /* of each use */
} Batch;

static const MeshUse *use_of(const Batch *batch, int item) {
    return &batch->uses[batch->use_of_item[item]];
}

static uint64_t hash_mesh(const void *context, int item, uint64_t hash) {
    const MeshUse *use = use_of(context, item);
    const ModelMesh *mesh = use->mesh;
    const ModelMaterial *materials = use->model->materials;
    const int numbers[] = {MESHOPTIMIZER_VERSION, mesh->vertex_count,
                           model_triangle_count(use->model),
                           materials ? (int)material_role(&materials[mesh->material]) : 0};
    hash = hash_bulk(hash, numbers, sizeof numbers);
    hash = hash_bulk(hash, &use->unit_m, sizeof use->unit_m);
    hash = hash_bulk(hash, mesh->vertices, (size_t)mesh->vertex_count * sizeof *mesh->vertices);
    return hash_bulk(hash, mesh->indices, (size_t)mesh->index_count * sizeof *mesh->indices);
}

/* The blob holds only what the mesh does not. Vertices go in whole: were their layout to change, so
 * would the hash of the mesh's own. */
static bool make_mesh(const void *context, int item, ByteWriter *blob, Error *error) {
    (void)error;
    const MeshUse *use = use_of(context, item);
    MeshDetail detail = mesh_detail_create(blob->arena, use->model, use->mesh, use->unit_m);
    int added = detail.vertex_count - use->mesh->vertex_count;
    bytes_write_int(blob, added);
    bytes_write(blob, detail.vertices + use->mesh->vertex_count,
                (size_t)added * sizeof(ModelVertex));
    for (int level = 1; level < DETAIL_LEVELS; level++) {
        bytes_write_int(blob, detail.index_counts[level]);
        bytes_write(blob, detail.indices[level],
                    (size_t)detail.index_counts[level] * sizeof(uint32_t));
    }
    return true;
}

/* The GPU fetches whatever an index leads to. */
static bool are_triangles(const uint32_t *indices, int count, int vertex_count) {
    int faults = count % 3;
    for (int i = 0; i < count; i++) {
        faults |= indices[i] >= (uint32_t)vertex_count;
    }
    return faults == 0;
}

static bool read_mesh(void *context, int item, Arena *arena, ByteReader *blob) {
    Batch *batch = context;
    const ModelMesh *mesh = use_of(batch, item)->mesh;
    int added = bytes_read_int(blob);
    const void *vertices = bytes_read(blob, (size_t)added, sizeof(ModelVertex));
    if (!vertices) {
        return false;
    }
    MeshDetail detail = {.vertex_count = mesh->vertex_count + added,
                         .indices = {mesh->indices},
                         .index_counts = {mesh->index_count}};
    detail.vertices = ARENA_ARRAY(arena, ModelVertex, detail.vertex_count);
    memcpy(detail.vertices, mesh->vertices, (size_t)mesh->vertex_count * sizeof(ModelVertex));
    memcpy(detail.vertices + mesh->vertex_count, vertices, (size_t)added * sizeof(ModelVertex));

    for (int level = 1; level < DETAIL_LEVELS; level++) {
        int count = bytes_read_int(blob);
        const void *indices = bytes_read(blob, (size_t)count, sizeof(uint32_t));
        if (!indices) {
            return false;
        }
        detail.index_counts[level] = count;
        detail.indices[level] = arena_copy(arena, indices, (size_t)count * sizeof(uint32_t));
        if (!are_triangles(detail.indices[level], count, detail.vertex_count)) {
            return false;
        }
    }
    batch->details[batch->use_of_item[item]] = detail;
    return true;
}

static int first_alike(const MeshUse *uses, int use) {
    int first = 0;
    while (first < use &&
           (uses[first].mesh != uses[use].mesh ||
            fabsf(uses[first].unit_m - uses[use].unit_m) > SAME_SIZE_SHARE * uses[use].unit_m)) {
        first++;
    }
    return first;
}

MeshDetail *mesh_cook_all(Arena *arena, const MeshUse *uses, int count) {
    static const Cooker COOKER = {"mesh detail", MESH_DETAIL_VERSION, hash_mesh, make_mesh,
                                  read_mesh};
    int *use_of_item = ARENA_ARRAY(arena, int, count);
    int item_count = 0;
    for (int i = 0; i < count; i++) {
        if (first_alike(uses, i) == i) {
            use_of_item[item_count++] = i;
        }
    }
    Batch batch = {uses, use_of_item, ARENA_ARRAY(arena, MeshDetail, count)};
    Error error;
    bool cooked = cook_all(arena, &COOKER, &batch, item_count, &error);
    assert(cooked);
    for (int i = 0; i < count; i++) {
        batch.details[i] = batch.details[first_alike(uses, i)];
    }
    return batch.details;
}
