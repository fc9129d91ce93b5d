#include "content/mesh_detail.h"

#include "content/model_roles.h"

#include <meshoptimizer.h>

#include <string.h>

static const float LEVEL_ERRORS_M[DETAIL_LEVELS] = {0,     0.002f, 0.005f, 0.012f, 0.03f,
                                                    0.07f, 0.18f,  0.45f,  1.1f};

/* Fewer than this cost less to draw than to choose between. */
#define LEAST_TRIANGLES 48

/* A part is a piece of a mesh that is joined to no other. Left alone, the simplifier would close up
 * any part thinner than its error, and a roll cage would vanish while it still shows. So a part
 * keeps this share of its surface, unless that would fit in a square of so many errors a side. */
#define LEAST_AREA_SHARE 0.4f
#define SMALL_PART_ERRORS 5.0f

/* The simplifier misjudges the outline of a flat part, and turns a letter T into a wedge. So a flat
 * part that is not small is left alone. */
#define FLAT_SHARE 0.999f

/* The two sides of a thin panel are easily mistaken for each other, which lays a dark band across
 * it. No triangle that is turned over may be larger than a square of so many errors a side. */
#define OVERTURNED_ERRORS 14.0f
#define OVERTURNED_COSINE 0.5f

/* A palette's colours are told apart by seams alone, which may cross a flat face and so cost the
 * simplifier nothing to move. No large triangle may spread its colour by so many errors. */
#define SPREAD_ERRORS 8.0f
#define PALETTE_SHARE 0.5f /* of the triangles, whose UVs vary but enclose no area */
#define NO_UV_AREA 1e-9f

/* Leaves are small parts too, but together they are what is seen. A mesh with this share of its
 * model's triangles keeps its surface as a whole. */
#define MAIN_MESH_SHARE 0.33f

/* How much more often a vertex may be shaded, for the sake of drawing outer triangles first. */
#define OVERDRAW_VERTEX_RATIO 1.1f

/* What the simplifier sees of a vertex. It cannot move a corner at which creases or seams meet, so
 * it is given the surface welded, and the seams are put back afterwards. */
typedef struct {
    Vec3 position;
    int bone;
} Point;

typedef struct {
    const ModelMesh *mesh;
    Point *points;
    size_t point_count;
    uint32_t *point_of_vertex;
    int *first_at_point; /* a list of the vertices at each point, ended by -1 */
    int *next_at_point;
    int *patch_of_vertex; /* a patch is joined up, with no crease or seam across it */
    int *first_in_patch;  /* lists, likewise */
    int *next_in_patch;

    bool has_palette;

    ModelVertex *added;
    int added_count;
} Weld;

/* Triangles, as corners among the welded points. */
typedef struct {
    uint32_t *corners;
    int count;
    float *part_areas;  /* filed under one point of each part */
    Vec3 *part_facings; /* as long as the part's area if it is flat, and shorter if not */
    float area;
} Level;

static int find_group(int *groups, int vertex) {
    while (groups[vertex] != vertex) {
        groups[vertex] = groups[groups[vertex]];
        vertex = groups[vertex];
    }
    return vertex;
}

/* For each vertex, one that stands for all that triangles join it to. */
static int *group_joined(Arena *scratch, const uint32_t *indices, int index_count,
                         int vertex_count) {
    int *groups = ARENA_ARRAY(scratch, int, vertex_count);
    for (int i = 0; i < vertex_count; i++) {
        groups[i] = i;
    }
    for (int i = 0; i < index_count; i++) {
        int first = find_group(groups, (int)indices[i - i % 3]);
        groups[find_group(groups, (int)indices[i])] = first;
    }
    for (int i = 0; i < vertex_count; i++) {
        groups[i] = find_group(groups, i);
    }
    return groups;
}

static bool has_palette(const ModelMesh *mesh) {
    int count = 0;
    bool varies = false;
    for (int i = 0; i < mesh->index_count; i += 3) {
        Vec2 first = mesh->vertices[mesh->indices[i]].uv;
        Vec2 side = glms_vec2_sub(mesh->vertices[mesh->indices[i + 1]].uv, first);
        Vec2 other_side = glms_vec2_sub(mesh->vertices[mesh->indices[i + 2]].uv, first);
        count += fabsf(glms_vec2_cross(side, other_side)) < NO_UV_AREA ? 3 : 0;
        varies |= !glms_vec2_eqv(first, mesh->vertices[0].uv);
    }
    return varies && (float)count > PALETTE_SHARE * (float)mesh->index_count;
}

static Weld weld_mesh(Arena *scratch, const ModelMesh *mesh) {
    size_t count = (size_t)mesh->vertex_count;
    Weld weld = {
        .mesh = mesh,
        .points = ARENA_ARRAY(scratch, Point, count),
        .point_of_vertex = ARENA_ARRAY(scratch, uint32_t, count),
        .first_at_point = ARENA_ARRAY(scratch, int, count),
        .next_at_point = ARENA_ARRAY(scratch, int, count),
        .patch_of_vertex =
            group_joined(scratch, mesh->indices, mesh->index_count, mesh->vertex_count),
        .first_in_patch = ARENA_ARRAY(scratch, int, count),
        .next_in_patch = ARENA_ARRAY(scratch, int, count),
        .has_palette = has_palette(mesh),
    };
    for (size_t i = 0; i < count; i++) {
        /* Adding zero turns a negative zero positive, for the comparison is of bytes. */
        Vec3 position = glms_vec3_adds(mesh->vertices[i].position, 0);
        weld.points[i] = (Point){position, mesh->vertices[i].bones[0]};
        weld.first_at_point[i] = weld.first_in_patch[i] = -1;
    }
    weld.point_count =
        meshopt_generateVertexRemap(weld.point_of_vertex, mesh->indices, (size_t)mesh->index_count,
                                    weld.points, count, sizeof(Point));
    meshopt_remapVertexBuffer(weld.points, weld.points, count, sizeof(Point), weld.point_of_vertex);
    for (int i = 0; i < mesh->vertex_count; i++) {
        uint32_t point = weld.point_of_vertex[i];
        if (point < weld.point_count) {
            weld.next_at_point[i] = weld.first_at_point[point];
            weld.first_at_point[point] = i;
        }
        weld.next_in_patch[i] = weld.first_in_patch[weld.patch_of_vertex[i]];
        weld.first_in_patch[weld.patch_of_vertex[i]] = i;
    }
    return weld;
}

/* Its length is twice the triangle's area. */
static Vec3 face_normal(const Weld *weld, const uint32_t corners[3]) {
    Vec3 first = weld->points[corners[0]].position;
    return v3_cross(v3_sub(weld->points[corners[1]].position, first),
                    v3_sub(weld->points[corners[2]].position, first));
}

/* The vertex at a point that is in a patch and faces most nearly along `normal`, or -1. */
static int vertex_in_patch(const Weld *weld, uint32_t point, int patch, Vec3 normal) {
    const ModelVertex *vertices = weld->mesh->vertices;
    int best = -1;
    for (int i = weld->first_at_point[point]; i >= 0; i = weld->next_at_point[i]) {
        if (weld->patch_of_vertex[i] == patch &&
            (best < 0 ||
             v3_dot(vertices[i].normal, normal) > v3_dot(vertices[best].normal, normal))) {
            best = i;
        }
    }
    return best;
}

/* Of all the vertices at a triangle's corners, the one whose patch suits it best: by how many of
 * the corners that patch reaches, and by how nearly it faces the same way. */
static int choose_anchor(const Weld *weld, const uint32_t corners[3], Vec3 normal) {
    const float facing_weight = 2;
    int anchor = weld->first_at_point[corners[0]];
    float best = -INFINITY;
    for (int corner = 0; corner < 3; corner++) {
        for (int i = weld->first_at_point[corners[corner]]; i >= 0; i = weld->next_at_point[i]) {
            float score = facing_weight * v3_dot(weld->mesh->vertices[i].normal, normal);
            for (int other = 1; other < 3; other++) {
                uint32_t point = corners[(corner + other) % 3];
                score += vertex_in_patch(weld, point, weld->patch_of_vertex[i], normal) >= 0;
            }
            if (score > best) {
                best = score;
                anchor = i;
            }
        }
    }
    return anchor;
}

static const ModelVertex *nearest_in_patch(const Weld *weld, int patch, Vec3 position) {
    const ModelVertex *nearest = NULL;
    float least = INFINITY;
    for (int i = weld->first_in_patch[patch]; i >= 0; i = weld->next_in_patch[i]) {
        const ModelVertex *vertex = &weld->mesh->vertices[i];
        float distance = glms_vec3_distance2(vertex->position, position);
        if (!nearest || distance < least) {
            nearest = vertex;
            least = distance;
        }
    }
    return nearest;
}

/* A triangle with corners in two patches would smear all that lies between them in an image. So a
 * corner that its patch does not reach becomes a new vertex, which looks like the anchor. It
 * takes the UV of the patch's nearest vertex, so that lettering stays in its place. */
static void unweld_triangle(Weld *weld, const uint32_t corners[3], uint32_t out[3]) {
    const ModelVertex *vertices = weld->mesh->vertices;
    Vec3 normal = v3_unit(face_normal(weld, corners));
    int anchor = choose_anchor(weld, corners, normal);
    for (int corner = 0; corner < 3; corner++) {
        int vertex = vertex_in_patch(weld, corners[corner], weld->patch_of_vertex[anchor], normal);
        if (vertex < 0) {
            const ModelVertex *own = &vertices[weld->first_at_point[corners[corner]]];
            ModelVertex *added = &weld->added[weld->added_count];
            *added = vertices[anchor];
            added->position = own->position;
            added->uv = nearest_in_patch(weld, weld->patch_of_vertex[anchor], own->position)->uv;
            added->weights = own->weights;
            memcpy(added->bones, own->bones, sizeof added->bones);
            vertex = weld->mesh->vertex_count + weld->added_count++;
        }
        out[corner] = (uint32_t)vertex;
    }
}

static void measure_level(Arena *scratch, const Weld *weld, const int *parts, Level *level) {
    level->part_areas = ARENA_ARRAY(scratch, float, weld->point_count);
    level->part_facings = ARENA_ARRAY(scratch, Vec3, weld->point_count);
    level->area = 0;
    for (int i = 0; i < level->count; i += 3) {
        int part = parts[level->corners[i]];
        Vec3 facing = v3_scale(face_normal(weld, &level->corners[i]), 0.5f);
        float area = v3_length(facing);
        level->part_areas[part] += area;
        level->part_facings[part] = v3_add(level->part_facings[part], facing);
        level->area += area;
    }
}

static bool spreads_colour(const Weld *weld, const uint32_t corners[3], int anchor, float reach) {
    for (int corner = 0; weld->has_palette && corner < 3; corner++) {
        Vec3 place = weld->points[corners[corner]].position;
        const ModelVertex *nearest = nearest_in_patch(weld, weld->patch_of_vertex[anchor], place);
        if (v3_distance(nearest->position, place) > reach) {
            return true;
        }
    }
    return false;
}

/* For each part, whether a large triangle faces away from the normals it would get, or is far from
 * where its colour belongs. */
static bool *find_marred(Arena *scratch, const Weld *weld, const int *parts, const Level *level,
                         float error) {
    bool *marred = ARENA_ARRAY(scratch, bool, weld->point_count);
    for (int i = 0; i < level->count; i += 3) {
        const uint32_t *corners = &level->corners[i];
        Vec3 facing = face_normal(weld, corners);
        if (v3_length(facing) / 2 > square(OVERTURNED_ERRORS * error)) {
            Vec3 normal = v3_unit(facing);
            int anchor = choose_anchor(weld, corners, normal);
            marred[parts[corners[0]]] |=
                v3_dot(weld->mesh->vertices[anchor].normal, normal) < OVERTURNED_COSINE ||
                spreads_colour(weld, corners, anchor, SPREAD_ERRORS * error);
        }
    }
    return marred;
}

/* `error` is in the mesh's units. A part that would lose too much stays as it is in `finer`. */
static Level coarsen(Arena *scratch, const Weld *weld, const int *parts, const Level *whole,
                     const Level *finer, float error) {
    const float *positions = weld->points[0].position.raw;
    float size = meshopt_simplifyScale(positions, weld->point_count, sizeof(Point));
    Level tried = {.corners = ARENA_ARRAY(scratch, uint32_t, finer->count)};
    tried.count =
        (int)meshopt_simplify(tried.corners, finer->corners, (size_t)finer->count, positions,
                              weld->point_count, sizeof(Point), 0, error / size, 0, NULL);
    measure_level(scratch, weld, parts, &tried);
    const bool *marred = find_marred(scratch, weld, parts, &tried, error);

    Level level = {.corners = ARENA_ARRAY(scratch, uint32_t, finer->count)};
    const Level *sources[] = {&tried, finer};
    for (int source = 0; source < COUNT_OF(sources); source++) {
        for (int i = 0; i < sources[source]->count; i++) {
            int part = parts[sources[source]->corners[i]];
            float area = whole->part_areas[part];
            bool flat = v3_length(whole->part_facings[part]) > FLAT_SHARE * area;
            bool spoilt = area > square(SMALL_PART_ERRORS * error) &&
                          (flat || tried.part_areas[part] < LEAST_AREA_SHARE * area);

            /* One that has grown has folded over itself, which slivers let it do for nothing. */
            bool folded = weld->has_palette &&
                          tried.part_areas[part] > area + square(OVERTURNED_ERRORS * error);
            spoilt |= marred[part] || folded;
            if (spoilt == (sources[source] == finer)) {
                level.corners[level.count++] = sources[source]->corners[i];
            }
        }
    }
    measure_level(scratch, weld, parts, &level);
    return level;
}

/* Each level is made from the one before, which is far quicker than from the whole mesh. */
static void simplify(Arena *scratch, const Weld *weld, float unit_m, bool is_main,
                     Level levels[DETAIL_LEVELS]) {
    const ModelMesh *mesh = weld->mesh;
    Level *whole = &levels[0];
    *whole = (Level){.corners = ARENA_ARRAY(scratch, uint32_t, mesh->index_count),
                     .count = mesh->index_count};
    meshopt_remapIndexBuffer(whole->corners, mesh->indices, (size_t)whole->count,
                             weld->point_of_vertex);
    const int *parts = group_joined(scratch, whole->corners, whole->count, (int)weld->point_count);
    measure_level(scratch, weld, parts, whole);

    for (int i = 1; i < DETAIL_LEVELS; i++) {
        levels[i] =
            coarsen(scratch, weld, parts, whole, &levels[i - 1], LEVEL_ERRORS_M[i] / unit_m);
        if (is_main && levels[i].area < LEAST_AREA_SHARE * whole->area) {
            levels[i] = levels[i - 1];
        }
    }
}

/* So that a vertex is reused while the GPU still has it, and what is hidden comes late. */
static void order_triangles(const Weld *weld, Level *level) {
    size_t count = (size_t)level->count;
    meshopt_optimizeVertexCache(level->corners, level->corners, count, weld->point_count);
    meshopt_optimizeOverdraw(level->corners, level->corners, count, weld->points[0].position.raw,
                             weld->point_count, sizeof(Point), OVERDRAW_VERTEX_RATIO);
}

MeshDetail mesh_detail_create(Arena *arena, const Model *model, const ModelMesh *mesh,
                              float unit_m) {
    MeshDetail detail = {.vertices = mesh->vertices, .vertex_count = mesh->vertex_count};
    for (int level = 0; level < DETAIL_LEVELS; level++) {
        detail.indices[level] = mesh->indices;
        detail.index_counts[level] = mesh->index_count;
    }
    if (mesh->index_count < 3 * LEAST_TRIANGLES ||
        (model->materials && material_role(&model->materials[mesh->material]) != ROLE_PLAIN)) {
        return detail;
    }

    Arena scratch = {0};
    Weld weld = weld_mesh(&scratch, mesh);
    Level levels[DETAIL_LEVELS];
    bool is_main =
        (float)mesh->index_count / 3 > MAIN_MESH_SHARE * (float)model_triangle_count(model);
    simplify(&scratch, &weld, unit_m, is_main, levels);

    int most_added = 0;
    for (int level = 1; level < DETAIL_LEVELS; level++) {
        detail.index_counts[level] = levels[level].count;
        most_added += levels[level].count;
    }
    weld.added = ARENA_ARRAY(&scratch, ModelVertex, most_added);
    for (int level = 1; level < DETAIL_LEVELS; level++) {
        int count = detail.index_counts[level];
        if (count == detail.index_counts[level - 1]) {
            detail.indices[level] = detail.indices[level - 1];
            continue;
        }
        order_triangles(&weld, &levels[level]);
        uint32_t *indices = ARENA_ARRAY(arena, uint32_t, count);
        for (int i = 0; i < count; i += 3) {
            unweld_triangle(&weld, &levels[level].corners[i], &indices[i]);
        }
        detail.indices[level] = indices;
    }

    detail.vertex_count += weld.added_count;
    detail.vertices = ARENA_ARRAY(arena, ModelVertex, detail.vertex_count);
    memcpy(detail.vertices, mesh->vertices, (size_t)mesh->vertex_count * sizeof(ModelVertex));
    memcpy(&detail.vertices[mesh->vertex_count], weld.added,
           (size_t)weld.added_count * sizeof(ModelVertex));
    arena_free(&scratch);
    return detail;
}

float mesh_detail_error_m(int level) {
    return LEVEL_ERRORS_M[level];
}

int mesh_detail_level(float tolerance_m) {
    int level = 0;
    while (level + 1 < DETAIL_LEVELS && LEVEL_ERRORS_M[level + 1] <= tolerance_m) {
        level++;
    }
    return level;
}
