#include "render/shapes.h"

#include "content/cook/mesh_cook.h"
#include "content/mesh_split.h"
#include "content/model_roles.h"
#include "core/jobs.h"

#include <string.h>

/* In a gale. A tall plant's top goes further than a low one's, but leans less. */
#define TIP_BEND_M 0.17f
#define TIP_BEND_PER_METRE 0.025f
#define LEAF_FLUTTER_M 0.035f
#define LEAF_FLUTTER_PER_METRE 0.012f
#define FLAG_FLUTTER_M 0.2f

#define WIDEST_PLANT_M 60.0f /* a wider model with leaves in it is a landscape, and stays still */

#define STOUT_COARSENESS 2.4f

#define NO_SKIN (-1) /* for glass */

/* One mesh of one node of one shape. */
typedef struct {
    int shape;
    int skin;
    const Model *model;
    const ModelMesh *mesh;
    const ModelMaterial *material;
    CoatPart coat_part;
    const Mat4 *to_model;
    const int *bone_of_node; /* null if no bone moves it */
    int node;
    int first_level;
    bool dentable;
    bool in_plant;
    bool supple; /* it bends, which a level that was simplified while straight could not */
    float coarseness;
    int lender; /* the placement whose vertices it uses: itself, or an earlier one */
    MeshDetail detail;
    int first_vertex;
} Placement;

typedef struct {
    GpuPool *pool;
    Arena *scratch;
    Shapes shapes;
    Placement *placements;
    int placement_count;
    ShapeVertex *vertices;
    uint32_t *indices;
    int vertex_count;
    int index_count;
} Builder;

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

/* With no room given, it only counts. */
static int list_placements(const WorldDesc *desc, Placement *placements) {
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

static void find_traits(Builder *builder) {
    for (int i = 0; i < builder->placement_count; i++) {
        const Placement *placement = &builder->placements[i];
        ShapeTraits *traits = &builder->shapes.traits[placement->shape];
        traits->plant |= material_role(placement->material) >= ROLE_FOLIAGE;
        traits->modelled_levels |= placement->first_level > 0 ? 1U << placement->first_level : 0;
    }
}

static bool is_soft(const Builder *builder, const Placement *placement) {
    ShapeTraits traits = builder->shapes.traits[placement->shape];
    return traits.plant || traits.modelled_levels ||
           material_role(placement->material) != ROLE_PLAIN;
}

static bool choose_skins(Builder *builder, Arena *arena, int anisotropy, Error *error) {
    SkinUse *uses = ARENA_ARRAY(arena, SkinUse, builder->placement_count);
    for (int i = 0; i < builder->placement_count; i++) {
        const Placement *placement = &builder->placements[i];
        uses[i] = (SkinUse){placement->model, placement->material, placement->bone_of_node != NULL,
                            is_soft(builder, placement)};
    }
    Skins skins;
    if (!skins_create(arena, builder->pool, uses, builder->placement_count, anisotropy, &skins,
                      error)) {
        return false;
    }
    for (int i = 0; i < builder->placement_count; i++) {
        builder->placements[i].skin = uses[i].material->glass ? NO_SKIN : skins.of_use[i];
    }
    builder->shapes.skins = skins.list;
    builder->shapes.skin_count = skins.count;
    builder->shapes.texture_bytes = skins.texture_bytes;
    return true;
}

static int find_lender(const Builder *builder, int index) {
    const Placement *own = &builder->placements[index];
    for (int i = 0; i < index && !own->dentable; i++) {
        const Placement *other = &builder->placements[i];
        if (other->dentable && other->to_model == own->to_model && other->mesh == own->mesh &&
            other->bone_of_node == own->bone_of_node && other->coat_part == own->coat_part) {
            return i;
        }
    }
    return index;
}

static void add_details(Builder *builder, Arena *scratch) {
    MeshUse *uses = ARENA_ARRAY(scratch, MeshUse, builder->placement_count);
    for (int i = 0; i < builder->placement_count; i++) {
        const Placement *placement = &builder->placements[i];
        float unit_m = glms_vec3_max(glms_decompose_scalev(*placement->to_model));
        uses[i] = (MeshUse){placement->model, placement->mesh, unit_m};
    }
    const MeshDetail *details = mesh_cook_all(scratch, uses, builder->placement_count);
    for (int i = 0; i < builder->placement_count; i++) {
        Placement *placement = &builder->placements[i];
        placement->lender = find_lender(builder, i);
        placement->detail = placement->dentable ? mesh_split(scratch, &details[i], uses[i].unit_m,
                                                             placement->coarseness)
                                                : details[i];
        for (int level = 1; placement->supple && level < DETAIL_LEVELS; level++) {
            placement->detail.indices[level] = details[i].indices[0];
            placement->detail.index_counts[level] = details[i].index_counts[0];
        }
    }
}

static void attach_to_bones(const Placement *placement, const ModelVertex *from, ShapeVertex *to) {
    bool skinned = from->weights.x > 0;
    to->weights = skinned ? from->weights : v4(1, 0, 0, 0);
    for (int i = 0; i < VERTEX_BONES; i++) {
        to->bones.raw[i] =
            (float)placement->bone_of_node[skinned ? from->bones[i] : placement->node];
    }
}

static bool is_mirrored(const Placement *placement) {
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
    return glms_mat3_scale(cofactors, (is_mirrored(placement) ? -1.0f : 1) / size);
}

/* All of a leafy model bends as one, so that its leaves stay on their branches. */
static void set_give(const Placement *placement, MaterialRole role, bool bends,
                     ShapeVertex *vertex) {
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

static void add_vertices(Builder *builder, Placement *placement) {
    const MeshDetail *mesh = &placement->detail;
    const ModelMaterial *material = placement->material;
    Mat3 turn = glms_mat4_pick3(*placement->to_model);
    Mat3 turn_normals = normals_turn_of(placement);
    bool mirrored = is_mirrored(placement);
    MaterialRole role = material_role(material);
    bool bends = placement->in_plant;

    placement->first_vertex = builder->vertex_count;
    for (int i = 0; i < mesh->vertex_count; i++) {
        const ModelVertex *from = &mesh->vertices[i];
        Vec3 tangent = v3_unit(glms_mat3_mulv(turn, glms_vec3(from->tangent)));
        ShapeVertex vertex = {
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
        set_give(placement, role, bends, &vertex);
        if (placement->bone_of_node) {
            attach_to_bones(placement, from, &vertex);
        }
        builder->vertices[builder->vertex_count++] = vertex;
    }
}

static void give_vertices(Builder *builder, int index) {
    Placement *placement = &builder->placements[index];
    if (placement->lender == index) {
        add_vertices(builder, placement);
    }
    placement->first_vertex = builder->placements[placement->lender].first_vertex;

    Box *bounds = &builder->shapes.bounds[placement->shape];
    for (int i = 0; i < placement->detail.vertex_count; i++) {
        *bounds = box_grow(*bounds, builder->vertices[placement->first_vertex + i].position);
    }
    if (placement->dentable) {
        Span *span = &builder->shapes.traits[placement->shape].dentable;
        span->count += placement->detail.vertex_count;
        span->first = builder->vertex_count - span->count;
    }
}

static void add_triangles(Builder *builder, const Placement *placement, int level) {
    const uint32_t *indices = placement->detail.indices[level];
    int count = placement->detail.index_counts[level];
    bool mirrored = is_mirrored(placement);
    for (int i = 0; i < count; i++) {
        builder->indices[builder->index_count++] =
            (uint32_t)placement->first_vertex + indices[mirrored ? count - 1 - i : i];
    }
}

/* A level that is the same as the one before shares its indices, and so can share its draw. */
static Span end_level(Builder *builder, int first, Span finer) {
    Span level = {first, builder->index_count - first};
    if (level.count != finer.count ||
        memcmp(&builder->indices[first], &builder->indices[finer.first],
               (size_t)level.count * sizeof(uint32_t)) != 0) {
        return level;
    }
    builder->index_count = first;
    return finer;
}

static void add_piece(Builder *builder, int shape, int skin) {
    Shapes *shapes = &builder->shapes;
    Piece *piece = skin == NO_SKIN ? &shapes->glass[shape] : &shapes->pieces[shapes->piece_count++];
    *piece = (Piece){.shape = shape, .skin = skin};
    int modelled = 0;
    for (int level = 0; level < DETAIL_LEVELS; level++) {
        modelled = builder->shapes.traits[shape].modelled_levels >> level & 1 ? level : modelled;
        int first = builder->index_count;
        for (int i = 0; i < builder->placement_count; i++) {
            const Placement *placement = &builder->placements[i];
            if (placement->shape == shape && placement->skin == skin &&
                placement->first_level == modelled) {
                add_triangles(builder, placement, level);
            }
        }
        piece->levels[level] = end_level(builder, first, piece->levels[int_max(level - 1, 0)]);
    }
}

static void add_pieces_of_skin(Builder *builder, int skin) {
    int last_shape = -1;
    for (int i = 0; i < builder->placement_count; i++) {
        const Placement *placement = &builder->placements[i];
        if (placement->skin == skin && placement->shape != last_shape) {
            add_piece(builder, placement->shape, skin);
            last_shape = placement->shape;
        }
    }
}

static float mean_triangle_m2(const Builder *builder, int skin) {
    float area_m2 = 0;
    int count = 0;
    for (int i = 0; i < builder->shapes.piece_count; i++) {
        const Piece *piece = &builder->shapes.pieces[i];
        bool split = builder->shapes.traits[piece->shape].dentable.count > 0;
        Span span = piece->skin == skin && !split ? piece->levels[0] : (Span){0};
        for (int j = span.first; j < span.first + span.count; j += 3, count++) {
            Vec3 first = builder->vertices[builder->indices[j]].position;
            Vec3 side = v3_sub(builder->vertices[builder->indices[j + 1]].position, first);
            Vec3 other_side = v3_sub(builder->vertices[builder->indices[j + 2]].position, first);
            area_m2 += v3_length(v3_cross(side, other_side)) / 2;
        }
    }
    return area_m2 / (float)int_max(count, 1);
}

static int *order_skins(const Builder *builder, Arena *arena, Arena *scratch) {
    int *order = ARENA_ARRAY(arena, int, builder->shapes.skin_count);
    float *sizes_m2 = ARENA_ARRAY(scratch, float, builder->shapes.skin_count);
    for (int skin = 0; skin < builder->shapes.skin_count; skin++) {
        sizes_m2[skin] = mean_triangle_m2(builder, skin);
        int slot = skin;
        for (; slot > 0 && sizes_m2[order[slot - 1]] < sizes_m2[skin]; slot--) {
            order[slot] = order[slot - 1];
        }
        order[slot] = skin;
    }
    return order;
}

static void fill_pieces(Builder *builder, Arena *scratch) {
    size_t vertex_count = 0;
    size_t index_count = 0;
    for (int i = 0; i < builder->placement_count; i++) {
        const Placement *placement = &builder->placements[i];
        vertex_count += placement->lender == i ? (size_t)placement->detail.vertex_count : 0;
        for (int level = 0; level < DETAIL_LEVELS; level++) {
            index_count += (size_t)placement->detail.index_counts[level];
        }
    }
    builder->vertices = ARENA_ARRAY(scratch, ShapeVertex, vertex_count);
    builder->indices = ARENA_ARRAY(scratch, uint32_t, index_count);
    for (int i = 0; i < builder->placement_count; i++) {
        give_vertices(builder, i);
    }

    Shapes *shapes = &builder->shapes;
    for (int boned = 0; boned < 2; boned++) {
        for (int skin = 0; skin < shapes->skin_count; skin++) {
            if (shapes->skins[skin].boned == boned) {
                add_pieces_of_skin(builder, skin);
            }
        }
    }
    add_pieces_of_skin(builder, NO_SKIN);
}

static bool build_on_worker(void *context, int item, Error *error) {
    (void)item;
    (void)error;
    Builder *builder = context;
    add_details(builder, builder->scratch);
    fill_pieces(builder, builder->scratch);
    return true;
}

/* It takes a good part of a second, for which the window would otherwise be deaf. */
static void upload_pieces(Builder *builder, Arena *arena) {
    Error never;
    jobs_finish(jobs_start(arena, 1, build_on_worker, builder), &never);
    builder->shapes.vertices = buffer_create(builder->pool, builder->vertices,
                                             (size_t)builder->vertex_count * sizeof(ShapeVertex));
    builder->shapes.indices = buffer_create(builder->pool, builder->indices,
                                            (size_t)builder->index_count * sizeof(uint32_t));
}

bool shapes_create(Arena *arena, GpuPool *pool, const WorldDesc *desc, int anisotropy, Shapes *out,
                   Error *error) {
    Arena scratch = {0};
    int count = list_placements(desc, NULL);
    Builder builder = {
        .pool = pool,
        .scratch = &scratch,
        .shapes = {.bounds = ARENA_ARRAY(arena, Box, desc->shape_count),
                   .bones = ARENA_ARRAY(arena, ShapeBones, desc->shape_count),
                   .traits = ARENA_ARRAY(arena, ShapeTraits, desc->shape_count),
                   .pieces = ARENA_ARRAY(arena, Piece, count),
                   .glass = ARENA_ARRAY(arena, Piece, desc->shape_count),
                   .count = desc->shape_count},
        .placements = ARENA_ARRAY(&scratch, Placement, count),
        .placement_count = count,
    };
    list_placements(desc, builder.placements);
    for (int i = 0; i < desc->shape_count; i++) {
        builder.shapes.bounds[i] = box_empty();
        builder.shapes.bones[i] =
            (ShapeBones){desc->shapes[i].bone_count, desc->shapes[i].bone_reach_m};
    }

    find_traits(&builder);
    if (!choose_skins(&builder, arena, anisotropy, error)) {
        arena_free(&scratch);
        return false;
    }
    upload_pieces(&builder, arena);
    builder.shapes.skin_order = order_skins(&builder, arena, &scratch);
    arena_free(&scratch);
    *out = builder.shapes;
    return true;
}
