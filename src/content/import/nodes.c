/* nodes.c: a model's tree. */

#include "content/import/import.h"
#include "core/input_limits.h"

#include <assimp/cimport.h>

#define COLLISION_PREFIX "collision"
#define CAGE_PREFIX "blurcage"

static Transform transform_of(const struct aiMatrix4x4 *matrix) {
    struct aiVector3D scale;
    struct aiQuaternion rotation;
    struct aiVector3D position;
    aiDecomposeMatrix(matrix, &scale, &rotation, &position);
    return (Transform){
        .position = from_vector(position),
        .rotation =
            glms_quat_normalize(glms_quat_init(rotation.x, rotation.y, rotation.z, rotation.w)),
        .scale = from_vector(scale),
    };
}

/* A tree that is too deep counts as having too many. */
static int count_nodes(const struct aiNode *node, int depth) {
    int count = depth > MODEL_MOST_DEPTH ? MODEL_MOST_NODES + 1 : 1;
    for (unsigned i = 0; i < node->mNumChildren && count <= MODEL_MOST_NODES; i++) {
        count += count_nodes(node->mChildren[i], depth + 1);
    }
    return count;
}

static void add_node(Import *import, const struct aiNode *source, int parent) {
    Model *model = &import->model;
    int index = model->node_count++;
    ModelNode *node = &model->nodes[index];
    import->node_keys[index] = source->mName.data;
    *node = (ModelNode){
        .name = arena_printf(import->arena, "%s", source->mName.data),
        .parent = parent,
        .rest = transform_of(&source->mTransformation),
        .to_model = from_matrix(&source->mTransformation),
        .meshes = ARENA_ARRAY(import->arena, int, source->mNumMeshes),
        .mesh_count = (int)source->mNumMeshes,
    };
    for (int i = 0; i < node->mesh_count; i++) {
        node->meshes[i] = (int)source->mMeshes[i];
    }
    if (import->format->amend_node) {
        import->format->amend_node(import, index);
    }

    /* An empty of that name gathers the shapes that are put under it. */
    const ModelNode *above = parent >= 0 ? &model->nodes[parent] : NULL;
    node->collision = model_name_starts_with(node->name, COLLISION_PREFIX) ||
                      (above && above->collision && above->mesh_count == 0);

    /* With no meshes to count, a cage is not drawn, measured or collided with. */
    if (model_name_starts_with(node->name, CAGE_PREFIX)) {
        node->cage_mesh_count = node->mesh_count;
        node->mesh_count = 0;
    }
    for (unsigned i = 0; i < source->mNumChildren; i++) {
        add_node(import, source->mChildren[i], index);
    }
}

bool import_nodes(Import *import, Error *error) {
    Model *model = &import->model;
    const struct aiNode *root = import->scene->mRootNode;
    if (!root || import->scene->mNumMeshes == 0) {
        return fail(error, "%s: holds no mesh; select the objects and export again", model->path);
    }
    int count = count_nodes(root, 0);
    if (count > MODEL_MOST_NODES) {
        return fail(error, "%s: may have up to %d nodes, up to %d deep; join some objects",
                    model->path, MODEL_MOST_NODES, MODEL_MOST_DEPTH);
    }
    model->nodes = ARENA_ARRAY(import->arena, ModelNode, count);
    import->node_keys = ARENA_ARRAY(&import->scratch, const char *, count);
    add_node(import, root, -1);
    return true;
}

/* In FBX, a bone often shares its name with the part that it moves. */
int import_node_of(const Import *import, const char *key) {
    const Model *model = &import->model;
    int found = -1;
    for (int i = 0; i < model->node_count; i++) {
        if (strcmp(import->node_keys[i], key) == 0 &&
            (found < 0 || model->nodes[found].mesh_count > 0)) {
            found = i;
        }
    }
    return found;
}

bool import_place_nodes(Import *import, const Clip *take, Error *error) {
    Model *model = &import->model;
    for (int i = 0; take && i < take->channel_count; i++) {
        ModelNode *node = &model->nodes[take->channels[i].node];
        node->rest = clip_sample(&take->channels[i], &node->rest, 0);
        node->to_model = transform_matrix(&node->rest);
    }
    for (int i = 0; i < model->node_count; i++) {
        ModelNode *node = &model->nodes[i];
        if (node->parent >= 0) {
            node->to_model = glms_mat4_mul(model->nodes[node->parent].to_model, node->to_model);
        }
        if (!matrix_is_finite(node->to_model)) {
            return fail(error,
                        "%s: node %s has a place, turn or scale that is not a finite number; "
                        "reset it and export again",
                        model->path, node->name);
        }
    }
    return true;
}
