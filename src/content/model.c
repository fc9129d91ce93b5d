#include "content/model.h"

#include <SDL_stdinc.h>

#include <string.h>

bool model_name_starts_with(const char *name, const char *prefix) {
    return name && SDL_strncasecmp(name, prefix, strlen(prefix)) == 0;
}

bool model_check_images(const Model *model, Error *error) {
    bool sound = true;
    for (int i = 0; sound && i < model->material_count; i++) {
        for (int j = 0; sound && j < MATERIAL_IMAGES; j++) {
            const PackedImage *packed = &model->materials[i].packed_images[j];
            Arena scratch = {0};
            Image image;
            sound = packed->size == 0 || image_unpack(&scratch, packed, &image, error);
            arena_free(&scratch);
        }
    }
    return sound;
}

const Clip *model_longest_clip(const Model *model) {
    const Clip *longest = NULL;
    for (int i = 0; i < model->clip_count; i++) {
        if (!longest || model->clips[i].end_s > longest->end_s) {
            longest = &model->clips[i];
        }
    }
    return longest;
}

bool model_is_drawn(const Model *model) {
    for (int i = 0; i < model->node_count; i++) {
        if (!model->nodes[i].collision && model->nodes[i].mesh_count > 0) {
            return true;
        }
    }
    return false;
}

int model_triangle_count(const Model *model) {
    bool drawn = model_is_drawn(model);
    int count = 0;
    for (int i = 0; i < model->node_count; i++) {
        const ModelNode *node = &model->nodes[i];
        for (int j = 0; node->collision != drawn && j < node->mesh_count; j++) {
            count += model->meshes[node->meshes[j]].index_count / 3;
        }
    }
    return count;
}

int model_find_node(const Model *model, const char *name) {
    for (int i = 0; i < model->node_count; i++) {
        if (SDL_strcasecmp(model->nodes[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

bool model_node_within(const Model *model, int node, int ancestor) {
    while (node > ancestor) {
        node = model->nodes[node].parent;
    }
    return node == ancestor;
}

PointCloud model_node_points(Arena *arena, const Model *model, int node) {
    const ModelNode *owner = &model->nodes[node];
    int count = 0;
    for (int i = 0; i < owner->mesh_count; i++) {
        count += model->meshes[owner->meshes[i]].vertex_count;
    }
    PointCloud cloud = {.points = ARENA_ARRAY(arena, Vec3, count)};
    for (int i = 0; i < owner->mesh_count; i++) {
        const ModelMesh *mesh = &model->meshes[owner->meshes[i]];
        for (int j = 0; j < mesh->vertex_count; j++) {
            cloud.points[cloud.count++] = mat4_point(owner->to_model, mesh->vertices[j].position);
        }
    }
    return cloud;
}
