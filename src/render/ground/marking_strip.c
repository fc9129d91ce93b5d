#include "render/ground/marking_strip.h"

#define LONGEST_STEP_M 4.0f
#define LIFT_M 0.06f    /* between the road and its bed */
#define MOST_MITRE 2.0f /* in half widths, so that a sharp corner grows no spike */
#define CHUNK_TRIANGLES 96

typedef struct {
    Vec3 centre;
    Vec2 to_edge; /* X and Z, for a half width of 1 */
    float side;   /* -1 or 1 */
    float along_m;
    float half_width_m;
    float dash_m;
    float gap_m;
    float wear;
    Vec3 colour;
    float opacity;
} MarkingVertex;

static const VertexAttribute ATTRIBUTES[] = {
    {FLOATS_3, offsetof(MarkingVertex, centre), 0},
    {FLOATS_4, offsetof(MarkingVertex, to_edge), 0},
    {FLOATS_4, offsetof(MarkingVertex, half_width_m), 0},
    {FLOATS_4, offsetof(MarkingVertex, colour), 0},
};

typedef struct {
    const HeightField *land;
    MarkingVertex *vertices;
    uint32_t *indices;
    int vertex_count;
    int index_count;
} Ribbons;

static int steps_in(const Marking *marking, int span) {
    const Vec2 *points = marking->points;
    return (int)ceilf(glms_vec2_distance(points[span], points[span + 1]) / LONGEST_STEP_M);
}

static Vec2 across(const Marking *marking, int span) {
    span = int_clamp(span, 0, marking->point_count - 2);
    Vec2 way = glms_vec2_normalize(glms_vec2_sub(marking->points[span + 1], marking->points[span]));
    return v2(way.y, -way.x);
}

static Vec2 mitre(const Marking *marking, int point) {
    Vec2 mean = glms_vec2_lerp(across(marking, point - 1), across(marking, point), 0.5f);
    return glms_vec2_divs(mean, greater(glms_vec2_norm2(mean), 1 / square(MOST_MITRE)));
}

/* Joined to the row before, unless it is the marking's first. */
static void add_row(Ribbons *ribbons, const Marking *marking, Vec2 at, Vec2 to_edge,
                    float along_m) {
    static const int CORNERS[] = {-2, -1, 1, -2, 1, 0};
    for (int i = 0; along_m > 0 && i < COUNT_OF(CORNERS); i++) {
        ribbons->indices[ribbons->index_count++] = (uint32_t)(ribbons->vertex_count + CORNERS[i]);
    }
    for (int side = -1; side <= 1; side += 2) {
        ribbons->vertices[ribbons->vertex_count++] = (MarkingVertex){
            .centre = v3(at.x, height_field_height_m(ribbons->land, at.x, at.y) + LIFT_M, at.y),
            .to_edge = to_edge,
            .side = (float)side,
            .along_m = along_m,
            .half_width_m = marking->width_m / 2,
            .dash_m = marking->dash_m,
            .gap_m = marking->gap_m,
            .wear = marking->wear,
            .colour = marking->colour,
            .opacity = marking->opacity,
        };
    }
}

static void add_marking(Ribbons *ribbons, const Marking *marking) {
    const Vec2 *points = marking->points;
    float along_m = 0;
    add_row(ribbons, marking, points[0], mitre(marking, 0), along_m);
    for (int span = 0; span + 1 < marking->point_count; span++) {
        int steps = steps_in(marking, span);
        for (int step = 1; step <= steps; step++) {
            Vec2 at = glms_vec2_lerp(points[span], points[span + 1], (float)step / (float)steps);
            along_m += glms_vec2_distance(points[span], points[span + 1]) / (float)steps;
            add_row(ribbons, marking, at,
                    step < steps ? across(marking, span) : mitre(marking, span + 1), along_m);
        }
    }
}

static int count_rows(const Markings *markings) {
    int rows = markings->count;
    for (int i = 0; i < markings->count; i++) {
        for (int span = 0; span + 1 < markings->list[i].point_count; span++) {
            rows += steps_in(&markings->list[i], span);
        }
    }
    return rows;
}

StripMesh marking_strip_create(Arena *arena, GpuPool *pool, const Track *track) {
    const Markings *markings = &track->markings;
    if (markings->count == 0) {
        return (StripMesh){0};
    }
    Arena scratch = {0};
    int rows = count_rows(markings);
    Ribbons ribbons = {
        .land = &track->terrain.levels[0],
        .vertices = ARENA_ARRAY(&scratch, MarkingVertex, rows * 2),
        .indices = ARENA_ARRAY(&scratch, uint32_t, rows * 6),
    };
    float widest_m = 0;
    for (int i = 0; i < markings->count; i++) {
        add_marking(&ribbons, &markings->list[i]);
        widest_m = greater(widest_m, markings->list[i].width_m);
    }
    StripDesc desc = {
        .vertices = ribbons.vertices,
        .vertex_size = sizeof(MarkingVertex),
        .vertex_count = ribbons.vertex_count,
        .attributes = ATTRIBUTES,
        .attribute_count = COUNT_OF(ATTRIBUTES),
        .indices = ribbons.indices,
        .index_count = ribbons.index_count,
        .chunk_triangles = CHUNK_TRIANGLES,
    };
    StripMesh mesh = strip_mesh_create(arena, pool, &desc);
    arena_free(&scratch);

    /* The vertices lie along the middle until the shader spreads them. */
    Vec3 spread = glms_vec3_broadcast(MOST_MITRE * widest_m / 2);
    for (int i = 0; i < mesh.chunk_count; i++) {
        Box *bounds = &mesh.chunk_bounds[i];
        *bounds = (Box){v3_sub(bounds->low, spread), v3_add(bounds->high, spread)};
    }
    return mesh;
}
