#include "content/modelled/facets.h"

#include "content/model_roles.h"
#include "content/words.h"
#include "core/triangle.h"

#include <string.h>

#define STEEPEST_FLOOR_DEG 52.0f
#define THICKEST_DECK_M 4.0f

/* What else people call the game's surfaces. A surface's own name counts before any of these, and
 * an earlier row before a later. */
static const struct {
    const char *word;
    const char *surface;
} SYNONYMS[] = {
    {"asphalt", "tarmac"}, {"timber", "wood"},   {"wooden", "wood"},     {"plank", "wood"},
    {"planks", "wood"},    {"earth", "dirt"},    {"soil", "dirt"},       {"lawn", "grass"},
    {"stone", "rock"},     {"cliff", "rock"},    {"cement", "concrete"}, {"steel", "concrete"},
    {"metal", "concrete"}, {"kerb", "concrete"}, {"curb", "concrete"},   {"road", "tarmac"},
    {"line", "tarmac"},    {"lines", "tarmac"},  {"marking", "tarmac"},
};

/* Of the surfaces whose names stand first in it, the one with the longest. */
static int own_name_in(const Surfaces *surfaces, const char *material) {
    int found = -1;
    for (size_t at = 0; found < 0 && material[at]; at++) {
        for (int i = 0; i < surfaces->count; i++) {
            const char *name = surfaces->defs[i].name;
            if (words_have_at(material, at, name) &&
                (found < 0 || strlen(name) > strlen(surfaces->defs[found].name))) {
                found = i;
            }
        }
    }
    return found;
}

int facets_surface_named(const Surfaces *surfaces, const char *material) {
    int surface = own_name_in(surfaces, material);
    for (int i = 0; surface < 0 && i < COUNT_OF(SYNONYMS); i++) {
        if (words_have(material, SYNONYMS[i].word)) {
            surface = own_name_in(surfaces, SYNONYMS[i].surface);
        }
    }
    return surface;
}

static bool is_ground(const FacetsDesc *desc, const ModelNode *node, const ModelMesh *mesh) {
    MaterialRole role = material_role(&desc->model->materials[mesh->material]);
    return node->collision || (!desc->by_collision_nodes && node_first_level(node) == 0 &&
                               (role == ROLE_PLAIN || role == ROLE_CUT_OUT));
}

static float least_floor_y(void) {
    return cosf(radians(STEEPEST_FLOOR_DEG));
}

static void turn_over(Facet *facet) {
    Vec3 second = facet->corners[1];
    facet->corners[1] = facet->corners[2];
    facet->corners[2] = second;
}

static void add_mesh(const FacetsDesc *desc, const ModelNode *node, const ModelMesh *mesh,
                     Facets *out) {
    const char *name = desc->model->materials[mesh->material].name;
    int named = desc->surfaces && name ? facets_surface_named(desc->surfaces, name) : -1;
    Mat3 turn = glms_mat4_pick3(node->to_model);
    Mat3 turn_normals = glms_mat3_transpose(glms_mat3_inv(turn));
    bool mirrored = glms_mat3_det(turn) < 0;
    for (int i = 0; i < mesh->index_count; i += 3) {
        Facet facet = {.surface = named >= 0 ? named : desc->usual_surface,
                       .look = named >= 0 ? named : MAX_SURFACES + mesh->material};
        Vec3 normal = {0};
        for (int j = 0; j < 3; j++) {
            const ModelVertex *vertex = &mesh->vertices[mesh->indices[i + j]];
            facet.corners[j] = v3_scale(mat4_point(node->to_model, vertex->position), desc->scale);
            normal = v3_add(normal, vertex->normal);
        }
        if (mirrored) {
            turn_over(&facet);
        }
        normal = v3_unit(glms_mat3_mulv(turn_normals, normal));
        facet.smooth_normal = glms_vec3_isvalid(normal) ? normal : v3(0, 0, 0);
        normal = triangle_normal(facet.corners);
        facet.floor = normal.y >= least_floor_y();
        if (v3_length(normal) > 0) {
            out->list[out->count++] = facet;
        }
    }
}

/* With no list to fill, it only counts the most that there can be. */
static void add_nodes(const FacetsDesc *desc, Facets *out) {
    const Model *model = desc->model;
    for (const ModelNode *node = model->nodes; node < model->nodes + model->node_count; node++) {
        for (int i = 0; i < node->mesh_count; i++) {
            const ModelMesh *mesh = &model->meshes[node->meshes[i]];
            if (is_ground(desc, node, mesh) && out->list) {
                add_mesh(desc, node, mesh, out);
            } else if (is_ground(desc, node, mesh)) {
                out->count += mesh->index_count / 3;
            }
        }
    }
}

/* Blender shows both sides of a face, so a road that faces down looks right to its author. What
 * faces down with no floor just above it, or in its own place, is no underside, and is turned over.
 */
static void right_upturned_floors(Facets facets) {
    const float coplanar_m = 0.01f;
    Arena scratch = {0};
    size_t size = (size_t)facets.count * sizeof(Facet);
    MeshGround given =
        mesh_ground_create(&scratch, arena_copy(&scratch, facets.list, size), facets.count);
    for (Facet *facet = facets.list; facet < facets.list + facets.count; facet++) {
        if (triangle_normal(facet->corners).y > -least_floor_y()) {
            continue;
        }
        const Vec3 *corners = facet->corners;
        Vec3 middle = v3_scale(v3_add(v3_add(corners[0], corners[1]), corners[2]), 1.0f / 3);
        middle.y += THICKEST_DECK_M / 2;
        float off_m = fabsf(mesh_ground_floor(&given, middle).height_m - middle.y);
        if (off_m > THICKEST_DECK_M / 2 + coplanar_m) {
            turn_over(facet);
            facet->smooth_normal = glms_vec3_negate(facet->smooth_normal);
            facet->floor = true;
        }
    }
    arena_free(&scratch);
}

Facets facets_of_model(Arena *arena, const FacetsDesc *desc) {
    Facets counted = {0};
    add_nodes(desc, &counted);
    Facets facets = {ARENA_ARRAY(arena, Facet, counted.count), 0};
    add_nodes(desc, &facets);
    right_upturned_floors(facets);
    return facets;
}

bool facets_collision_carries(const Model *model, float scale, const RoadPoint *route, int count) {
    Arena scratch = {0};
    FacetsDesc desc = {.model = model, .scale = scale, .by_collision_nodes = true};
    Facets facets = facets_of_model(&scratch, &desc);
    MeshGround ground = mesh_ground_create(&scratch, facets.list, facets.count);
    int carried = 0;
    for (int i = 0; i < count; i++) {
        carried += mesh_ground_floor(&ground, route[i].at).facet != NULL;
    }
    arena_free(&scratch);
    return 2 * carried > count;
}
