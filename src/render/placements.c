#include "render/placements.h"

#include "content/model_roles.h"

/* In a gale. A tall plant's top goes further than a low one's, but leans less. */
#define TIP_BEND_M 0.17f
#define TIP_BEND_PER_METRE 0.025f
#define LEAF_FLUTTER_M 0.035f
#define LEAF_FLUTTER_PER_METRE 0.012f
#define FLAG_FLUTTER_M 0.2f

#define WIDEST_PLANT_M 60.0f /* a wider model with leaves in it is a landscape, and stays still */

#define STOUT_COARSENESS 2.4f

static const int *bones_that_move(const ShapeDesc *shape, int node, const ModelMesh *mesh) {
    bool moves = shape->bone_count > 0 && (mesh->skinned || shape->bone_of_node[node] != 0);
    return moves ? shape->bone_of_node : NULL;
}

static bool blends_bones(const ModelMesh *mesh) {
    for (int i = 0; mesh->skinned && i < mesh->vertex_count; i++) {
        if (mesh->vertices[i].weights.y > 0) {
            return true;
        }
    }
    return false;
}

static bool is_plant(const Model *model) {
    Vec3 size = box_size(model->bounds);
    return greater(size.x, size.z) <= WIDEST_PLANT_M && model_has_role(model, ROLE_FOLIAGE);
}

int placements_list(const WorldDesc *desc, Placement *placements) {
    int count = 0;
    for (int shape = 0; shape < desc->shape_count; shape++) {
        const Model *model = desc->shapes[shape].model;
        const bool *belongs = desc->shapes[shape].nodes;
        const CoatPart *parts = desc->shapes[shape].coat_parts;
        bool in_plant = placements && is_plant(model);
        for (int i = 0; i < model->node_count; i++) {
            const ModelNode *node = &model->nodes[i];
            int meshes = node->collision || (belongs && !belongs[i]) ? 0 : node->mesh_count;
            for (int j = 0; placements && j < meshes; j++) {
                const ModelMesh *mesh = &model->meshes[node->meshes[j]];
                placements[count + j] = (Placement){
                    .shape = shape,
                    .model = model,
                    .mesh = mesh,
                    .material = &model->materials[mesh->material],
                    .coat_part = parts ? parts[mesh->material] : COAT_PART_PLAIN,
                    .to_model = &node->to_model,
                    .bone_of_node = bones_that_move(&desc->shapes[shape], i, mesh),
                    .node = i,
                    .first_level = node_first_level(node),
                    .dentable = desc->shapes[shape].dentable,
                    .in_plant = in_plant,

                    /* A car's springs and hoses only stretch. */
                    .supple = !parts && desc->shapes[shape].bone_count > 0 && blends_bones(mesh),
                    .coarseness = desc->shapes[shape].stout ? STOUT_COARSENESS : 1,
                };
            }
            count += meshes;
        }
    }
    return count;
}

static void attach_to_bones(const Placement *placement, const ModelVertex *from, LooseVertex *to) {
    bool skinned = from->weights.x > 0;
    to->weights = skinned ? from->weights : v4(1, 0, 0, 0);
    for (int i = 0; i < VERTEX_BONES; i++) {
        to->bones[i] = placement->bone_of_node[skinned ? from->bones[i] : placement->node];
    }
}

bool placement_is_mirrored(const Placement *placement) {
    return glms_mat3_det(glms_mat4_pick3(*placement->to_model)) < 0;
}

/* Cofactors, which unlike an inverse exist for a node that is scaled flat. */
static Mat3 normals_turn_of(const Placement *placement) {
    Mat3 turn = glms_mat4_pick3(*placement->to_model);
    Mat3 cofactors;
    for (int i = 0; i < COUNT_OF(turn.col); i++) {
        cofactors.col[i] = v3_cross(turn.col[(i + 1) % 3], turn.col[(i + 2) % 3]);
    }
    float size =
        greater(square(glms_vec3_max(glms_decompose_scalev(*placement->to_model))), FLT_MIN);
    return glms_mat3_scale(cofactors, (placement_is_mirrored(placement) ? -1.0f : 1) / size);
}

/* All of a leafy model bends as one, so that its leaves stay on their branches. */
static void set_give(const Placement *placement, MaterialRole role, LooseVertex *vertex) {
    bool bends = placement->in_plant;
    float height_m = greater(placement->model->bounds.high.y, FLT_EPSILON);
    float up = saturate(vertex->position.y / height_m);
    vertex->bend_m = bends ? square(up) * (TIP_BEND_M + TIP_BEND_PER_METRE * height_m) : 0;
    if (role == ROLE_FOLIAGE) {
        vertex->flutter_m =
            bends ? up * (LEAF_FLUTTER_M + LEAF_FLUTTER_PER_METRE * height_m) : LEAF_FLUTTER_M;
    } else if (role == ROLE_FLAG) {
        vertex->flutter_m = saturate(vertex->uv_and_finish.x) * FLAG_FLUTTER_M;
    } else if (role == ROLE_IMPOSTOR) {
        vertex->flutter_m = mat4_point(*placement->to_model, box_centre(placement->mesh->bounds)).y;
    }
}

void placement_make_vertices(const Placement *placement, ShapeVertex *out) {
    const MeshDetail *mesh = &placement->detail;
    const ModelMaterial *material = placement->material;
    Mat3 turn = glms_mat4_pick3(*placement->to_model);
    Mat3 turn_normals = normals_turn_of(placement);
    bool mirrored = placement_is_mirrored(placement);
    MaterialRole role = material_role(material);

    for (int i = 0; i < mesh->vertex_count; i++) {
        const ModelVertex *from = &mesh->vertices[i];
        Vec3 tangent = v3_unit(glms_mat3_mulv(turn, glms_vec3(from->tangent)));
        LooseVertex vertex = {
            .position = mat4_point(*placement->to_model, from->position),
            .normal = v3_unit(glms_mat3_mulv(turn_normals, from->normal)),
            .tangent = glms_vec4(tangent, mirrored ? -from->tangent.w : from->tangent.w),
            .uv_and_finish = v4(from->uv.x, from->uv.y, material->roughness, material->metalness),
            .colour = glms_vec3(glms_vec4_mul(from->colour, material->base_colour)),
            .emissive = material->emissive,
            .coat_part = (float)placement->coat_part + saturate(material->clear_coat) / 2,
            .role = (float)role,
            .alpha_cutoff = material->glass ? material->base_colour.a : material->alpha_cutoff,
        };
        set_give(placement, role, &vertex);
        if (placement->bone_of_node) {
            attach_to_bones(placement, from, &vertex);
        }
        out[i] = shape_vertex_pack(&vertex);
    }
}
