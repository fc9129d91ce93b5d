#include "render/shapes.h"

#include "content/cook/mesh_cook.h"
#include "content/mesh_split.h"
#include "content/model_roles.h"
#include "core/jobs.h"
#include "render/placements.h"

#include <string.h>

#define NO_SKIN (-1) /* for glass */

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

static bool choose_skins(Builder *builder, Arena *arena, Texturing texturing, Error *error) {
    SkinUse *uses = ARENA_ARRAY(arena, SkinUse, builder->placement_count);
    for (int i = 0; i < builder->placement_count; i++) {
        const Placement *placement = &builder->placements[i];
        uses[i] = (SkinUse){placement->model, placement->material, placement->bone_of_node != NULL,
                            is_soft(builder, placement), placement->coat_part == COAT_PART_PLATE};
    }
    Skins skins;
    if (!skins_create(arena, builder->pool, uses, builder->placement_count, texturing, &skins,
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

static void give_vertices(Builder *builder, int index) {
    Placement *placement = &builder->placements[index];
    if (placement->lender == index) {
        placement->first_vertex = builder->vertex_count;
        placement_make_vertices(placement, &builder->vertices[builder->vertex_count]);
        builder->vertex_count += placement->detail.vertex_count;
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
    bool mirrored = placement_is_mirrored(placement);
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

bool shapes_create(Arena *arena, GpuPool *pool, const WorldDesc *desc, Texturing texturing,
                   Shapes *out, Error *error) {
    Arena scratch = {0};
    int count = placements_list(desc, NULL);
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
    placements_list(desc, builder.placements);
    for (int i = 0; i < desc->shape_count; i++) {
        builder.shapes.bounds[i] = box_empty();
        builder.shapes.bones[i] =
            (ShapeBones){desc->shapes[i].bone_count, desc->shapes[i].bone_reach_m};
    }

    find_traits(&builder);
    if (!choose_skins(&builder, arena, texturing, error)) {
        arena_free(&scratch);
        return false;
    }
    upload_pieces(&builder, arena);
    builder.shapes.skin_order = order_skins(&builder, arena, &scratch);
    arena_free(&scratch);
    *out = builder.shapes;
    return true;
}

GLuint shapes_vertex_array(const Shapes *shapes, GpuPool *pool, const VertexAttribute *attributes,
                           int count) {
    GLuint array = vertex_array_create(pool, attributes, count);
    glVertexArrayElementBuffer(array, shapes->indices);
    glVertexArrayVertexBuffer(array, PER_VERTEX, shapes->vertices, 0, sizeof(ShapeVertex));
    glVertexArrayBindingDivisor(array, PER_INSTANCE, 1);
    return array;
}
