/* meshes.c: a model's triangles, with whatever their file leaves out made up. */

#include "content/import/import.h"
#include "core/input_limits.h"
#include "core/log.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <meshoptimizer.h>

#define NO_NODE (-1)

bool import_check_triangles(const Import *import, double count, Error *error) {
    return count <= MODEL_MOST_TRIANGLES ||
           fail(error, "%s: has %.0f triangles, and a model may have %d; decimate it, or split it",
                import->model.path, count, MODEL_MOST_TRIANGLES);
}

static bool is_finite_bone(const struct aiBone *bone) {
    bool finite = matrix_is_finite(from_matrix(&bone->mOffsetMatrix));
    for (unsigned i = 0; i < bone->mNumWeights; i++) {
        finite = finite && isfinite(bone->mWeights[i].mWeight);
    }
    return finite;
}

/* What it has that is not finite, or null. */
static const char *find_broken_part(const struct aiMesh *mesh) {
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        if (!glms_vec3_isvalid(from_vector(mesh->mVertices[i]))) {
            return "vertex";
        }
        if (mesh->mNormals && !glms_vec3_isvalid(from_vector(mesh->mNormals[i]))) {
            return "normal";
        }
        for (int set = 0; set < AI_MAX_NUMBER_OF_TEXTURECOORDS && mesh->mTextureCoords[set];
             set++) {
            if (!glms_vec3_isvalid(from_vector(mesh->mTextureCoords[set][i]))) {
                return "UV";
            }
        }
        const struct aiColor4D *colours = mesh->mColors[0];
        if (colours && !isfinite(colours[i].r + colours[i].g + colours[i].b + colours[i].a)) {
            return "vertex colour";
        }
    }
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        if (!is_finite_bone(mesh->mBones[i])) {
            return "bone weight or bind pose";
        }
    }
    return NULL;
}

/* For each of Assimp's meshes, a node that shows it: one that is drawn, if any is. */
static int *find_owners(const Import *import, Arena *arena) {
    const Model *model = &import->model;
    int *owners = ARENA_ARRAY(arena, int, import->scene->mNumMeshes);
    for (unsigned i = 0; i < import->scene->mNumMeshes; i++) {
        owners[i] = NO_NODE;
    }
    for (int i = 0; i < model->node_count; i++) {
        const ModelNode *node = &model->nodes[i];
        for (int j = 0; j < node->mesh_count + node->cage_mesh_count; j++) {
            int *owner = &owners[node->meshes[j]];
            *owner = *owner == NO_NODE || model->nodes[*owner].collision ? i : *owner;
        }
    }
    return owners;
}

static bool check_mesh(const struct aiMesh *mesh, double *triangles, Error *error) {
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        unsigned corners = mesh->mFaces[i].mNumIndices;
        if (corners > MODEL_MOST_CORNERS) {
            return fail(error, "has a face with over %d corners; triangulate it and export again",
                        MODEL_MOST_CORNERS);
        }
        *triangles += int_max((int)corners - 2, 0);
    }
    const char *broken = find_broken_part(mesh);
    return !broken ||
           fail(error, "has a %s that is not a finite number; mend it and export again", broken);
}

bool import_check_meshes(Import *import, Error *error) {
    const Model *model = &import->model;
    const int *owners = find_owners(import, &import->scratch);
    double *triangles = ARENA_ARRAY(&import->scratch, double, import->scene->mNumMeshes);
    for (unsigned i = 0; i < import->scene->mNumMeshes; i++) {
        const struct aiMesh *mesh = import->scene->mMeshes[i];
        if (!check_mesh(mesh, &triangles[i], error)) {
            return fail_within(error, "%s: node %s ", model->path,
                               owners[i] == NO_NODE ? mesh->mName.data
                                                    : model->nodes[owners[i]].name);
        }
    }
    double total = 0;
    for (int i = 0; i < model->node_count; i++) {
        const ModelNode *node = &model->nodes[i];
        for (int j = 0; j < node->mesh_count + node->cage_mesh_count; j++) {
            total += triangles[node->meshes[j]];
        }
    }
    if (total == 0) {
        return fail(error, "%s: holds no faces, only points or lines; fill them and export again",
                    model->path);
    }
    return import_check_triangles(import, total, error);
}

/* Only one set of UVs is kept, so the material's mapping is worked into it. */
static void map_uvs(struct aiMesh *mesh, const UvMapping *mapping) {
    struct aiVector3D *uvs = mesh->mTextureCoords[0];
    bool has_set = mapping->set >= 0 && mapping->set < AI_MAX_NUMBER_OF_TEXTURECOORDS &&
                   mesh->mTextureCoords[mapping->set];
    const struct aiVector3D *from = has_set ? mesh->mTextureCoords[mapping->set] : uvs;
    for (unsigned i = 0; uvs && !uv_mapping_is_neutral(mapping) && i < mesh->mNumVertices; i++) {
        Vec2 uv = glms_vec2_mul(v2(from[i].x, from[i].y), mapping->scale);
        uv = glms_vec2_add(glms_vec2_rotate(uv, mapping->turn_rad), mapping->offset);
        uvs[i] = (struct aiVector3D){uv.x, uv.y, 0};
    }
}

/* Some programs give black to every vertex that was never painted. */
static bool has_colours(const struct aiMesh *mesh, bool may_be_unpainted) {
    const struct aiColor4D *colours = mesh->mColors[0];
    for (unsigned i = 0; colours && i < mesh->mNumVertices; i++) {
        if (!may_be_unpainted || colours[i].r + colours[i].g + colours[i].b > 0) {
            return true;
        }
    }
    return false;
}

static Vec4 read_colour(struct aiColor4D colour, bool is_srgb) {
    return is_srgb ? v4(linear_of_srgb(saturate(colour.r)), linear_of_srgb(saturate(colour.g)),
                        linear_of_srgb(saturate(colour.b)), colour.a)
                   : v4(colour.r, colour.g, colour.b, colour.a);
}

/* Assimp's UVs start at the bottom of an image, and ours at the top. Tangents are made before that
 * flip, so that they suit normal maps whose green points up the image. */
static ModelVertex read_vertex(const struct aiMesh *mesh, unsigned i) {
    ModelVertex vertex = {
        .position = from_vector(mesh->mVertices[i]),
        .normal = mesh->mNormals ? from_vector(mesh->mNormals[i]) : v3(0, 0, 0),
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
    return vertex;
}

static ModelMesh read_mesh(Import *import, const struct aiMesh *source) {
    ModelMesh mesh = {
        .vertices = ARENA_ARRAY(&import->scratch, ModelVertex, source->mNumVertices),
        .indices = ARENA_ARRAY(&import->scratch, uint32_t, source->mNumFaces * 3),
        .vertex_count = (int)source->mNumVertices,
        .material = (int)source->mMaterialIndex,
    };
    bool is_srgb = import->format->has_srgb_colours;
    bool coloured = has_colours(source, is_srgb);
    for (unsigned i = 0; i < source->mNumVertices; i++) {
        mesh.vertices[i] = read_vertex(source, i);
        if (coloured) {
            mesh.vertices[i].colour = read_colour(source->mColors[0][i], is_srgb);
        }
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

static bool lacks_normal(const ModelVertex *vertex) {
    return glms_vec3_norm2(vertex->normal) == 0;
}

static void shade_flat(ModelVertex corners[3]) {
    Vec3 first = v3_sub(corners[1].position, corners[0].position);
    Vec3 second = v3_sub(corners[2].position, corners[0].position);
    Vec2 first_uv = glms_vec2_sub(corners[1].uv, corners[0].uv);
    Vec2 second_uv = glms_vec2_sub(corners[2].uv, corners[0].uv);
    Vec3 across = v3_cross(first, second);
    float largest = glms_vec3_max(glms_vec3_abs(across));
    Vec3 normal = largest > 0 ? v3_unit(glms_vec3_divs(across, largest)) : V3_UP;

    /* V runs down, so an image that is not mirrored has its corners clockwise. */
    float way = copysignf(1, glms_vec2_cross(first_uv, second_uv));
    Vec3 along_u = v3_sub(v3_scale(first, second_uv.y), v3_scale(second, first_uv.y));
    for (int i = 0; i < 3; i++) {
        if (lacks_normal(&corners[i])) {
            corners[i].normal = normal;
            corners[i].tangent = glms_vec4(v3_unit(v3_scale(along_u, way)), -way);
        }
    }
}

/* Assimp's own step would give a shared vertex the normal of its last face. */
static void give_missing_normals(Arena *arena, ModelMesh *mesh) {
    bool any_lacks = false;
    for (int i = 0; i < mesh->index_count; i++) {
        any_lacks |= lacks_normal(&mesh->vertices[mesh->indices[i]]);
    }
    if (!any_lacks) {
        return;
    }
    ModelVertex *corners = ARENA_ARRAY(arena, ModelVertex, mesh->index_count);
    for (int i = 0; i < mesh->index_count; i++) {
        corners[i] = mesh->vertices[mesh->indices[i]];
        mesh->indices[i] = (uint32_t)i;
        if (i % 3 == 2) {
            shade_flat(&corners[i - 2]);
        }
    }
    mesh->vertices = corners;
    mesh->vertex_count = mesh->index_count;
}

/* A copy in the model's arena, with identical vertices joined and unused ones dropped. Assimp's own
 * step for this would join vertices that follow different bones. */
static ModelMesh keep_mesh(Import *import, const ModelMesh *loose) {
    ModelMesh mesh = *loose;
    size_t count = (size_t)loose->vertex_count;
    size_t index_count = (size_t)loose->index_count;
    uint32_t *joined = ARENA_ARRAY(&import->scratch, uint32_t, count);
    mesh.vertex_count = (int)meshopt_generateVertexRemap(
        joined, loose->indices, index_count, loose->vertices, count, sizeof(ModelVertex));
    mesh.vertices = ARENA_ARRAY(import->arena, ModelVertex, mesh.vertex_count);
    mesh.indices = ARENA_ARRAY(import->arena, uint32_t, index_count);
    meshopt_remapVertexBuffer(mesh.vertices, loose->vertices, count, sizeof(ModelVertex), joined);
    meshopt_remapIndexBuffer(mesh.indices, loose->indices, index_count, joined);
    mesh.bounds = box_empty();
    for (int i = 0; i < mesh.vertex_count; i++) {
        mesh.bounds = box_grow(mesh.bounds, mesh.vertices[i].position);
    }
    return mesh;
}

/* One of Assimp's meshes becomes none of ours if it has no faces, and two if some are glass. */
static bool add_meshes(Import *import, const struct aiMesh *source, int owner, Error *error) {
    Model *model = &import->model;
    const ModelNode *node = &model->nodes[owner];
    ModelMesh parts[2] = {read_mesh(import, source)};
    if (source->mNumBones > 0 && !import_skin(import, source, owner, &parts[0], error)) {
        return false;
    }
    if (!node->collision) {
        give_missing_normals(&import->scratch, &parts[0]);
        import_split_panes(import, &parts[0], &parts[1]);
        if (parts[0].index_count > 0 && !source->mTextureCoords[0] &&
            import->material_uses[source->mMaterialIndex].has_images) {
            log_warning("%s: node %s has no UVs for its material's images; unwrap it", model->path,
                        node->name);
        }
    }
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].index_count > 0) {
            model->meshes[model->mesh_count++] = keep_mesh(import, &parts[i]);
        }
    }
    return true;
}

/* Ours that came of Assimp's mesh N run from `firsts[N]` up to `firsts[N + 1]`. */
static void relist_meshes(Arena *arena, ModelNode *node, const int *firsts) {
    const int *sources = node->meshes;
    int *count = node->cage_mesh_count > 0 ? &node->cage_mesh_count : &node->mesh_count;
    int source_count = *count;
    node->meshes = ARENA_ARRAY(arena, int, 2 * source_count);
    *count = 0;
    for (int i = 0; i < source_count; i++) {
        for (int mesh = firsts[sources[i]]; mesh < firsts[sources[i] + 1]; mesh++) {
            node->meshes[(*count)++] = mesh;
        }
    }
}

bool import_meshes(Import *import, Error *error) {
    Model *model = &import->model;
    int count = (int)import->scene->mNumMeshes;
    for (int i = 0; i < count; i++) {
        struct aiMesh *mesh = import->scene->mMeshes[i];
        map_uvs(mesh, &import->material_uses[mesh->mMaterialIndex].mapping);
    }
    import->scene =
        aiApplyPostProcessing(import->scene, aiProcess_Triangulate | aiProcess_CalcTangentSpace);
    if (!import->scene) {
        return fail(error, "%s: its faces cannot be made into triangles; triangulate them yourself",
                    model->path);
    }

    const int *owners = find_owners(import, &import->scratch);
    int *firsts = ARENA_ARRAY(&import->scratch, int, count + 1);
    model->meshes = ARENA_ARRAY(import->arena, ModelMesh, 2 * count);
    for (int i = 0; i < count; i++) {
        if (owners[i] != NO_NODE &&
            !add_meshes(import, import->scene->mMeshes[i], owners[i], error)) {
            return false;
        }
        firsts[i + 1] = model->mesh_count;
    }
    for (int i = 0; i < model->node_count; i++) {
        relist_meshes(import->arena, &model->nodes[i], firsts);
    }
    return true;
}
