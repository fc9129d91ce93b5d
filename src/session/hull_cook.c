#include "session/hull_cook.h"

#include "core/cook.h"
#include "core/hash.h"

#include <assert.h>

typedef struct {
    const Track *track;
    ModelHulls *hulls;
} Batch;

static uint64_t hash_model(const void *context, int model, uint64_t hash) {
    Arena scratch = {0};
    ModelClouds list = prop_hulls_clouds(&scratch, ((const Batch *)context)->track, model);
    for (int i = 0; i < list.count; i++) {
        const PointCloud *cloud = &list.clouds[i];
        hash = hash_bulk(hash, &cloud->count, sizeof cloud->count);
        hash = hash_bulk(hash, cloud->points, (size_t)cloud->count * sizeof(Vec3));
    }
    arena_free(&scratch);
    return hash;
}

static bool wrap_model(const void *context, int model, ByteWriter *blob, Error *error) {
    (void)error;
    ModelHulls wrapped = prop_hulls_wrap(blob->arena, ((const Batch *)context)->track, model);
    bytes_write_int(blob, wrapped.count);
    for (int i = 0; i < wrapped.count; i++) {
        hull_write(&wrapped.hulls[i], blob);
    }
    return true;
}

static bool read_model(void *context, int model, Arena *arena, ByteReader *blob) {
    Batch *batch = context;
    int count = bytes_read_int(blob);
    bool read = count >= 0 && count <= batch->track->models[model].node_count;
    ModelHulls hulls = {ARENA_ARRAY(arena, Hull, read ? count : 0), count};
    for (int i = 0; read && i < count; i++) {
        read = hull_read(arena, blob, &hulls.hulls[i]);
    }
    batch->hulls[model] = hulls;
    return read;
}

const ModelHulls *hull_cook_all(Arena *arena, const Track *track) {
    static const Cooker COOKER = {"hulls", HULL_VERSION, hash_model, wrap_model, read_model};
    Batch batch = {track, ARENA_ARRAY(arena, ModelHulls, track->model_count)};
    Error error;
    bool cooked = cook_all(arena, &COOKER, &batch, track->model_count, &error);
    assert(cooked);
    return batch.hulls;
}
