#include "content/bridge/kit.h"

#include <SDL_stdinc.h>

#include <string.h>

#define END_SHARE 0.25f
#define LEAST_LENGTH_M 0.1f
#define SHADE_SPREAD 0.24f
#define GREY_SPREAD 0.08f
#define GREYING v3(-0.6f, 0.1f, 1.4f) /* takes the brown out of timber */

static const char *const PART_NAMES[KIT_PARTS] = {
    "plank", "board", "rail",  "end_post", "stringer", "girder",
    "sill",  "post",  "brace", "footing",  "abutment",
};

static bool is_stretched(KitPart part) {
    return part != KIT_END_POST && part != KIT_FOOTING;
}

static bool is_variant(const ModelNode *node, const char *name) {
    size_t length = strlen(name);
    return node->mesh_count > 0 && SDL_strncasecmp(node->name, name, length) == 0 &&
           (node->name[length] == '\0' || node->name[length] == '.');
}

/* Where a node stands in the kit does not matter, so that parts can be laid out side by side. */
static Vec3 from_origin(const ModelNode *node, Vec3 vector) {
    return glms_mat4_mulv3(node->to_model, vector, 0);
}

static const ModelMesh *mesh_of(const Kit *kit, const ModelNode *node) {
    return &kit->model.meshes[node->meshes[0]];
}

static bool find_part(Kit *kit, KitPart part, Error *error) {
    const Model *model = &kit->model;
    KitEntry *entry = &kit->parts[part];
    for (int i = 0; i < model->node_count && entry->count < KIT_MOST_VARIANTS; i++) {
        const ModelNode *node = &model->nodes[i];
        if (!is_variant(node, PART_NAMES[part])) {
            continue;
        }
        entry->variants[entry->count++] = node;
        const ModelMesh *mesh = mesh_of(kit, node);
        if (node->mesh_count > 1 ||
            mesh->material != mesh_of(kit, kit->parts[0].variants[0])->material) {
            return fail(error, "%s: node \"%s\" has another material; give all of a kit the same",
                        model->path, node->name);
        }
        for (int j = 0; j < mesh->vertex_count; j++) {
            entry->length_m =
                greater(entry->length_m, from_origin(node, mesh->vertices[j].position).z);
        }
    }
    if (entry->count == 0) {
        return fail(error, "%s: a bridge's kit needs a node named \"%s\" with a mesh", model->path,
                    PART_NAMES[part]);
    }
    if (is_stretched(part) && entry->length_m < LEAST_LENGTH_M) {
        return fail(error, "%s: node \"%s\" has no length; model it from its origin along +Z",
                    model->path, PART_NAMES[part]);
    }
    return true;
}

bool kit_load(Arena *arena, const char *path, Kit *out, Error *error) {
    Kit kit = {0};
    if (!model_load(arena, path, &kit.model, error)) {
        return false;
    }
    for (int part = 0; part < KIT_PARTS; part++) {
        if (!find_part(&kit, (KitPart)part, error)) {
            return false;
        }
    }
    *out = kit;
    return true;
}

/* Where a place along a part goes when the part is made another length. */
static float stretched_m(float along_m, float modelled_m, float wanted_m) {
    if (wanted_m < 2 * END_SHARE * modelled_m) {
        return along_m * wanted_m / modelled_m;
    }
    float middle = ramp(END_SHARE * modelled_m, (1 - END_SHARE) * modelled_m, along_m);
    return along_m + middle * (wanted_m - modelled_m);
}

static void add_piece(ModelMesh *whole, const Kit *kit, const ModelNode *node, KitPiece piece) {
    const ModelMesh *mesh = mesh_of(kit, node);
    for (int i = 0; i < mesh->index_count; i++) {
        whole->indices[whole->index_count++] = (uint32_t)whole->vertex_count + mesh->indices[i];
    }

    Vec3 forward = v3_unit(v3_sub(piece.to, piece.from));
    Mat3 turn = {.col = {v3_unit(v3_cross(piece.up, forward)), v3_unit(piece.up), forward}};
    float length_m = v3_distance(piece.from, piece.to);
    for (int i = 0; i < mesh->vertex_count; i++) {
        ModelVertex vertex = mesh->vertices[i];
        Vec3 local = from_origin(node, vertex.position);
        if (is_stretched(piece.part)) {
            local.z = stretched_m(local.z, kit->parts[piece.part].length_m, length_m);
        }
        Vec3 tangent = glms_mat3_mulv(turn, from_origin(node, glms_vec3(vertex.tangent)));
        vertex.position = v3_add(piece.from, glms_mat3_mulv(turn, local));
        vertex.normal = v3_unit(glms_mat3_mulv(turn, from_origin(node, vertex.normal)));
        vertex.tangent = glms_vec4(v3_unit(tangent), vertex.tangent.w);
        vertex.colour = glms_vec4_mul(vertex.colour, glms_vec4(piece.tint, 1));
        whole->vertices[whole->vertex_count++] = vertex;
        whole->bounds = box_grow(whole->bounds, vertex.position);
    }
}

static Vec3 random_tint(Random *random) {
    float grey = random_between(random, -GREY_SPREAD, GREY_SPREAD);
    return v3_scale(v3_add_scaled(v3(1, 1, 1), GREYING, grey),
                    1 + random_between(random, -1, 1) * SHADE_SPREAD);
}

Model kit_join(Arena *arena, const Kit *kit, const KitPiece *pieces, int count, Random *random) {
    const ModelNode **nodes = ARENA_ARRAY(arena, const ModelNode *, count);
    int vertex_count = 0;
    int index_count = 0;
    for (int i = 0; i < count; i++) {
        const KitEntry *entry = &kit->parts[pieces[i].part];
        nodes[i] = entry->variants[random_below(random, entry->count)];
        vertex_count += mesh_of(kit, nodes[i])->vertex_count;
        index_count += mesh_of(kit, nodes[i])->index_count;
    }

    ModelMesh *mesh = ARENA_NEW(arena, ModelMesh);
    mesh->vertices = ARENA_ARRAY(arena, ModelVertex, vertex_count);
    mesh->indices = ARENA_ARRAY(arena, uint32_t, index_count);
    mesh->bounds = box_empty();
    for (int i = 0; i < count; i++) {
        KitPiece piece = pieces[i];
        piece.tint = v3_mul(piece.tint, random_tint(random));
        add_piece(mesh, kit, nodes[i], piece);
    }

    ModelNode *node = ARENA_NEW(arena, ModelNode);
    *node = (ModelNode){.name = "bay",
                        .parent = -1,
                        .to_model = glms_mat4_identity(),
                        .meshes = ARENA_NEW(arena, int),
                        .mesh_count = 1};
    return (Model){
        .path = arena_printf(arena, "%s (a bay)", kit->model.path),
        .nodes = node,
        .meshes = mesh,
        .materials = &kit->model.materials[mesh_of(kit, kit->parts[0].variants[0])->material],
        .node_count = 1,
        .mesh_count = 1,
        .material_count = 1,
        .bounds = mesh->bounds,
    };
}
