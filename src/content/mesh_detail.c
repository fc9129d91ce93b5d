#include "content/mesh_detail.h"

#include <meshoptimizer.h>

#include <string.h>

static const float LEVEL_ERRORS_M[DETAIL_LEVELS] = {0, 0.002f, 0.005f, 0.012f, 0.03f, 0.07f};

/* Fewer than this cost less to draw than to choose between. */
#define LEAST_TRIANGLES 48

/* Leaves and spokes are each too small to keep, but together they are what is seen. */
#define LEAST_AREA_SHARE 0.4f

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

    ModelVertex *added;
    int added_count;
} Weld;

static int find_patch(int *patches, int vertex) {
    while (patches[vertex] != vertex) {
        patches[vertex] = patches[patches[vertex]];
        vertex = patches[vertex];
    }
    return vertex;
}

static int *find_patches(Arena *scratch, const ModelMesh *mesh) {
    int *patches = ARENA_ARRAY(scratch, int, mesh->vertex_count);
    for (int i = 0; i < mesh->vertex_count; i++) {
        patches[i] = i;
    }
    for (int i = 0; i < mesh->index_count; i++) {
        int first = find_patch(patches, (int)mesh->indices[i - i % 3]);
        patches[find_patch(patches, (int)mesh->indices[i])] = first;
    }
    for (int i = 0; i < mesh->vertex_count; i++) {
        patches[i] = find_patch(patches, i);
    }
    return patches;
}

static Weld weld_mesh(Arena *scratch, const ModelMesh *mesh) {
    size_t count = (size_t)mesh->vertex_count;
    Weld weld = {
        .mesh = mesh,
        .points = ARENA_ARRAY(scratch, Point, count),
        .point_of_vertex = ARENA_ARRAY(scratch, uint32_t, count),
        .first_at_point = ARENA_ARRAY(scratch, int, count),
        .next_at_point = ARENA_ARRAY(scratch, int, count),
        .patch_of_vertex = find_patches(scratch, mesh),
    };
    for (size_t i = 0; i < count; i++) {
        /* Adding zero turns a negative zero positive, for the comparison is of bytes. */
        Vec3 position = glms_vec3_adds(mesh->vertices[i].position, 0);
        weld.points[i] = (Point){position, mesh->vertices[i].bones[0]};
        weld.first_at_point[i] = -1;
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
    }
    return weld;
}

/* Its length is twice the triangle's area. */
static Vec3 face_normal(const Weld *weld, const uint32_t corners[3]) {
    Vec3 first = weld->points[corners[0]].position;
    return v3_cross(v3_sub(weld->points[corners[1]].position, first),
                    v3_sub(weld->points[corners[2]].position, first));
}

static float surface_area(const Weld *weld, const uint32_t *corners, int count) {
    float area = 0;
    for (int i = 0; i < count; i += 3) {
        area += v3_length(face_normal(weld, &corners[i])) / 2;
    }
    return area;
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

/* A triangle with corners in two patches would smear all that lies between them in an image. So a
 * corner that its patch does not reach becomes a new vertex, which looks like the anchor. */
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
            added->weights = own->weights;
            memcpy(added->bones, own->bones, sizeof added->bones);
            vertex = weld->mesh->vertex_count + weld->added_count++;
        }
        out[corner] = (uint32_t)vertex;
    }
}

/* Each level is made from the one before, as corners among the welded points. A level that would
 * lose too much of the surface repeats the one before. */
static void simplify(Arena *scratch, const Weld *weld, float unit_m,
                     uint32_t *corners[DETAIL_LEVELS], int counts[DETAIL_LEVELS]) {
    const ModelMesh *mesh = weld->mesh;
    const float *positions = weld->points[0].position.raw;
    float size_m = unit_m * meshopt_simplifyScale(positions, weld->point_count, sizeof(Point));
    corners[0] = ARENA_ARRAY(scratch, uint32_t, counts[0]);
    meshopt_remapIndexBuffer(corners[0], mesh->indices, (size_t)counts[0], weld->point_of_vertex);
    float least_area = LEAST_AREA_SHARE * surface_area(weld, corners[0], counts[0]);

    for (int level = 1; level < DETAIL_LEVELS; level++) {
        corners[level] = ARENA_ARRAY(scratch, uint32_t, counts[level - 1]);
        counts[level] = (int)meshopt_simplify(
            corners[level], corners[level - 1], (size_t)counts[level - 1], positions,
            weld->point_count, sizeof(Point), 0, LEVEL_ERRORS_M[level] / size_m, 0, NULL);
        if (surface_area(weld, corners[level], counts[level]) < least_area) {
            corners[level] = corners[level - 1];
            counts[level] = counts[level - 1];
        }
    }
}

MeshDetail mesh_detail_create(Arena *arena, const ModelMesh *mesh, float unit_m) {
    MeshDetail detail = {.vertices = mesh->vertices, .vertex_count = mesh->vertex_count};
    for (int level = 0; level < DETAIL_LEVELS; level++) {
        detail.indices[level] = mesh->indices;
        detail.index_counts[level] = mesh->index_count;
    }
    if (mesh->index_count < 3 * LEAST_TRIANGLES) {
        return detail;
    }

    Arena scratch = {0};
    Weld weld = weld_mesh(&scratch, mesh);
    uint32_t *corners[DETAIL_LEVELS];
    simplify(&scratch, &weld, unit_m, corners, detail.index_counts);

    int most_added = 0;
    for (int level = 1; level < DETAIL_LEVELS; level++) {
        most_added += detail.index_counts[level];
    }
    weld.added = ARENA_ARRAY(&scratch, ModelVertex, most_added);
    for (int level = 1; level < DETAIL_LEVELS; level++) {
        int count = detail.index_counts[level];
        if (count == detail.index_counts[level - 1]) {
            detail.indices[level] = detail.indices[level - 1];
            continue;
        }
        uint32_t *indices = ARENA_ARRAY(arena, uint32_t, count);
        for (int i = 0; i < count; i += 3) {
            unweld_triangle(&weld, &corners[level][i], &indices[i]);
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

int mesh_detail_level(float tolerance_m) {
    int level = 0;
    while (level + 1 < DETAIL_LEVELS && LEVEL_ERRORS_M[level + 1] <= tolerance_m) {
        level++;
    }
    return level;
}
