#include "sim/prop_hulls.h"

static bool is_ever_solid(const Track *track, int model) {
    for (int i = 0; i < track->prop_count; i++) {
        if (track->props[i].model == model && track->props[i].solid) {
            return true;
        }
    }
    return false;
}

static bool has_collision_nodes(const Model *model) {
    for (int i = 0; i < model->node_count; i++) {
        if (model->nodes[i].collision && model->nodes[i].mesh_count > 0) {
            return true;
        }
    }
    return false;
}

ModelClouds prop_hulls_clouds(Arena *arena, const Track *track, int model) {
    const Model *source = &track->models[model];
    ModelClouds list = {ARENA_ARRAY(arena, PointCloud, source->node_count), 0};
    if (!is_ever_solid(track, model)) {
        return list;
    }
    bool by_name = has_collision_nodes(source);
    for (int node = 0; node < source->node_count; node++) {
        if (source->nodes[node].mesh_count > 0 && source->nodes[node].collision == by_name) {
            list.clouds[list.count++] = model_node_points(arena, source, node);
        }
    }
    return list;
}

ModelHulls prop_hulls_wrap(Arena *arena, const Track *track, int model) {
    Arena scratch = {0};
    ModelClouds list = prop_hulls_clouds(&scratch, track, model);
    ModelHulls wrapped = {ARENA_ARRAY(arena, Hull, list.count), list.count};
    for (int i = 0; i < list.count; i++) {
        wrapped.hulls[i] = hull_wrap(arena, list.clouds[i].points, list.clouds[i].count);
    }
    arena_free(&scratch);
    return wrapped;
}
