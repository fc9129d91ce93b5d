#include "content/model.h"

#include "content/model_fbx.h"
#include "content/model_lamps.h"
#include "content/model_material.h"
#include "content/model_motion.h"
#include "core/file.h"

#include <SDL_stdinc.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <meshoptimizer.h>

#include <string.h>

#define COLLISION_PREFIX "collision"
#define CAGE_PREFIX "blurcage"

/* Assimp's UVs start at the bottom of an image, and ours at the top. Tangents are made before that
 * flip, so that they suit normal maps whose green points up the image. */
#define IMPORT_STEPS                                                                               \
    (aiProcess_Triangulate | aiProcess_GenNormals | aiProcess_CalcTangentSpace |                   \
     aiProcess_ValidateDataStructure)

static ModelVertex read_vertex(const struct aiMesh *mesh, unsigned i) {
    ModelVertex vertex = {
        .position = from_vector(mesh->mVertices[i]),
        .normal = mesh->mNormals ? from_vector(mesh->mNormals[i]) : V3_UP,
        .colour = v4(1, 1, 1, 1),
    };
    if (mesh->mTextureCoords[0]) {
        vertex.uv = v2(mesh->mTextureCoords[0][i].x, 1 - mesh->mTextureCoords[0][i].y);
    }
    if (mesh->mTangents && glms_vec3_isvalid(from_vector(mesh->mTangents[i]))) {
        Vec3 tangent = from_vector(mesh->mTangents[i]);
        float side = v3_dot(v3_cross(vertex.normal, tangent), from_vector(mesh->mBitangents[i]));
        vertex.tangent = glms_vec4(tangent, side < 0 ? -1 : 1);
    }
    if (mesh->mColors[0]) {
        struct aiColor4D colour = mesh->mColors[0][i];
        vertex.colour = v4(colour.r, colour.g, colour.b, colour.a);
    }
    return vertex;
}

static ModelMesh read_mesh(Arena *arena, const struct aiMesh *source) {
    ModelMesh mesh = {
        .vertices = ARENA_ARRAY(arena, ModelVertex, source->mNumVertices),
        .indices = ARENA_ARRAY(arena, uint32_t, source->mNumFaces * 3),
        .vertex_count = (int)source->mNumVertices,
        .material = (int)source->mMaterialIndex,
    };
    for (unsigned i = 0; i < source->mNumVertices; i++) {
        mesh.vertices[i] = read_vertex(source, i);
    }
    for (unsigned i = 0; i < source->mNumFaces; i++) {
        const struct aiFace *face = &source->mFaces[i];
        if (face->mNumIndices == 3) {
            memcpy(&mesh.indices[mesh.index_count], face->mIndices, 3 * sizeof(uint32_t));
            mesh.index_count += 3;
        }
    }
    return mesh;
}

/* Assimp's own step for this would join vertices that follow different bones. */
static void join_identical_vertices(ModelMesh *mesh) {
    Arena scratch = {0};
    size_t count = (size_t)mesh->vertex_count;
    uint32_t *joined = ARENA_ARRAY(&scratch, uint32_t, count);
    mesh->vertex_count =
        (int)meshopt_generateVertexRemap(joined, mesh->indices, (size_t)mesh->index_count,
                                         mesh->vertices, count, sizeof(ModelVertex));
    meshopt_remapVertexBuffer(mesh->vertices, mesh->vertices, count, sizeof(ModelVertex), joined);
    meshopt_remapIndexBuffer(mesh->indices, mesh->indices, (size_t)mesh->index_count, joined);
    arena_free(&scratch);
}

/* The first node that shows a mesh, or -1. */
static int owner_of(const Model *model, int mesh) {
    for (int node = 0; node < model->node_count; node++) {
        for (int i = 0; i < model->nodes[node].mesh_count; i++) {
            if (model->nodes[node].meshes[i] == mesh) {
                return node;
            }
        }
    }
    return -1;
}

static bool read_meshes(Arena *arena, const struct aiScene *scene, Model *model, Error *error) {
    model->mesh_count = (int)scene->mNumMeshes;
    model->meshes = ARENA_ARRAY(arena, ModelMesh, model->mesh_count);
    for (int i = 0; i < model->mesh_count; i++) {
        const struct aiMesh *source = scene->mMeshes[i];
        ModelMesh *mesh = &model->meshes[i];
        *mesh = read_mesh(arena, source);
        int owner = source->mNumBones > 0 ? owner_of(model, i) : -1;
        if (owner >= 0 && !model_read_skin(source, model, owner, mesh, error)) {
            return false;
        }
        join_identical_vertices(mesh);
        mesh->bounds = box_empty();
        for (int j = 0; j < mesh->vertex_count; j++) {
            mesh->bounds = box_grow(mesh->bounds, mesh->vertices[j].position);
        }
    }
    return true;
}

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

bool model_name_starts_with(const char *name, const char *prefix) {
    return name && SDL_strncasecmp(name, prefix, strlen(prefix)) == 0;
}

static int count_nodes(const struct aiNode *node) {
    int count = 1;
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        count += count_nodes(node->mChildren[i]);
    }
    return count;
}

/* Leaves each `to_model` leading only as far as the parent, for `place_nodes` to finish. */
static void add_node(Arena *arena, Model *model, const struct aiNode *source, int parent) {
    int index = model->node_count++;
    ModelNode *node = &model->nodes[index];
    *node = (ModelNode){
        .name = arena_printf(arena, "%s", source->mName.data),
        .parent = parent,
        .rest = transform_of(&source->mTransformation),
        .to_model = from_matrix(&source->mTransformation),
        .meshes = ARENA_ARRAY(arena, int, source->mNumMeshes),
        .mesh_count = (int)source->mNumMeshes,
    };
    node->collision = model_name_starts_with(node->name, COLLISION_PREFIX);
    for (int i = 0; i < node->mesh_count; i++) {
        node->meshes[i] = (int)source->mMeshes[i];
    }
    /* With no meshes to count, a cage is not drawn, measured or collided with. */
    if (model_name_starts_with(node->name, CAGE_PREFIX)) {
        node->cage_mesh_count = node->mesh_count;
        node->mesh_count = 0;
    }
    for (unsigned i = 0; i < source->mNumChildren; i++) {
        add_node(arena, model, source->mChildren[i], index);
    }
}

/* `take` may be null. */
static void place_nodes(Model *model, const Clip *take) {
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
    }
}

static bool measure(Model *model, Error *error) {
    Arena scratch = {0};
    const char *broken_node = NULL;
    model->bounds = box_empty();
    for (int node = 0; node < model->node_count; node++) {
        PointCloud cloud = model_node_points(&scratch, model, node);
        for (int i = 0; i < cloud.count; i++) {
            if (!glms_vec3_isvalid(cloud.points[i])) {
                broken_node = model->nodes[node].name;
            } else if (!model->nodes[node].collision) {
                model->bounds = box_grow(model->bounds, cloud.points[i]);
            }
        }
    }
    arena_free(&scratch);
    if (broken_node) {
        return fail(error, "%s: node %s has a vertex that is not a finite number; export it again",
                    model->path, broken_node);
    }
    return true;
}

static bool read_scene(Arena *arena, const struct aiScene *scene, bool is_take, Model *model,
                       Error *error) {
    if (!scene->mRootNode || scene->mNumMeshes == 0) {
        return fail(error, "%s: holds no mesh; select the objects and export again", model->path);
    }
    model->nodes = ARENA_ARRAY(arena, ModelNode, count_nodes(scene->mRootNode));
    add_node(arena, model, scene->mRootNode, -1);
    model->nodes[0].to_model = fbx_root_transform(scene);
    model->frames_per_second = fbx_frames_per_second(scene);
    if (!model_read_clips(arena, scene, model, error)) {
        return false;
    }
    place_nodes(model, is_take ? model_longest_clip(model) : NULL);
    return read_meshes(arena, scene, model, error) && measure(model, error) &&
           model_read_materials(arena, scene, model, error) &&
           model_read_lamps(arena, scene, model, error);
}

static bool load(Arena *arena, const char *path, bool is_take, Model *out, Error *error) {
    if (!file_exists(path)) {
        return fail(error, "%s: there is no such model; check its name and folder", path);
    }
    const struct aiScene *scene = aiImportFile(path, IMPORT_STEPS);
    if (!scene) {
        return fail(error, "%s: is not a readable model (%s); export it again as glTF", path,
                    aiGetErrorString());
    }
    Model model = {.path = arena_printf(arena, "%s", path)};
    bool loaded = read_scene(arena, scene, is_take, &model, error);
    aiReleaseImport(scene);
    if (loaded) {
        *out = model;
    }
    return loaded;
}

bool model_load(Arena *arena, const char *path, Model *out, Error *error) {
    return load(arena, path, false, out, error);
}

bool model_load_take(Arena *arena, const char *path, Model *out, Error *error) {
    return load(arena, path, true, out, error);
}

bool model_check_images(const Model *model, Error *error) {
    bool sound = true;
    for (int i = 0; sound && i < model->material_count; i++) {
        for (int j = 0; sound && j < MATERIAL_IMAGES; j++) {
            const PackedImage *packed = &model->materials[i].packed_images[j];
            Arena scratch = {0};
            Image image;
            sound = !packed->bytes || image_decode(&scratch, packed->name, packed->bytes,
                                                   packed->size, &image, error);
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

int model_triangle_count(const Model *model) {
    int count = 0;
    for (int i = 0; i < model->node_count; i++) {
        const ModelNode *node = &model->nodes[i];
        for (int j = 0; !node->collision && j < node->mesh_count; j++) {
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
