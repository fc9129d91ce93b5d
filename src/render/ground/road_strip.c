#include "render/ground/road_strip.h"

#define CHUNK_ROWS 32

/* Traffic wears the road towards the inside of bends, and the outside before and after them. */
#define BEND_REACH_M 22.0f
#define APPROACH_REACH_M 70.0f
#define APPROACH_SHARE 0.8f
#define FULL_SWING_RADIUS_M 90.0f
#define MOST_SWING_SHARE 0.45f

/* How far to look for a change of surface. It is more than road.frag takes to blend two. */
#define CHANGE_REACH_ROWS 12

typedef struct {
    Vec3 position;
    Vec3 normal;
    Vec2 left;   /* x and z */
    Vec4 place;  /* distance, offset, half width, and the offset of the worn line */
    Vec3 change; /* the layers before and after the nearest change of surface, and its distance */
} StripVertex;

static const VertexAttribute ATTRIBUTES[] = {
    {3, offsetof(StripVertex, position), 0}, {3, offsetof(StripVertex, normal), 0},
    {2, offsetof(StripVertex, left), 0},     {4, offsetof(StripVertex, place), 0},
    {3, offsetof(StripVertex, change), 0},
};

static const RoadSample *sample_of(const Road *road, int row) {
    return &road->samples[road_index(road, row)];
}

static float mean_curvature_ipm(const Road *road, int row, float reach_m) {
    int reach = (int)ceilf(reach_m / road->spacing_m);
    float sum = 0;
    for (int i = -reach; i <= reach; i++) {
        float weight = 1 - fabsf((float)i) / (float)reach;
        sum += weight * sample_of(road, row + i)->curvature_ipm;
    }
    return sum / (float)reach;
}

static float worn_offset_m(const Road *road, int row) {
    float bend_ipm = mean_curvature_ipm(road, row, BEND_REACH_M) -
                     APPROACH_SHARE * mean_curvature_ipm(road, row, APPROACH_REACH_M);
    return tanhf(bend_ipm * FULL_SWING_RADIUS_M) * MOST_SWING_SHARE *
           sample_of(road, row)->half_width_m;
}

static Vec3 nearest_change(const Road *road, const GroundLayers *layers, int row) {
    int at = row;
    for (int i = 0; i <= 2 * CHANGE_REACH_ROWS; i++) {
        at = row + (i % 2 ? (i + 1) / 2 : -i / 2);
        if (sample_of(road, at - 1)->surface != sample_of(road, at)->surface) {
            break;
        }
    }
    return v3((float)layers->of_surface[sample_of(road, at - 1)->surface],
              (float)layers->of_surface[sample_of(road, at)->surface], (float)at * road->spacing_m);
}

StripMesh road_strip_create(Arena *arena, GpuPool *pool, const Track *track,
                            const GroundLayers *layers) {
    const RoadMesh *mesh = &track->road_mesh;
    Arena scratch = {0};
    StripVertex *vertices = ARENA_ARRAY(&scratch, StripVertex, mesh->vertex_count);
    for (int row = 0; row < mesh->vertex_count / ROAD_MESH_COLUMNS; row++) {
        Vec3 left = sample_of(&track->road, row)->left;
        float worn_m = worn_offset_m(&track->road, row);
        Vec3 change = nearest_change(&track->road, layers, row);
        for (int i = row * ROAD_MESH_COLUMNS; i < (row + 1) * ROAD_MESH_COLUMNS; i++) {
            const RoadVertex *from = &mesh->vertices[i];
            vertices[i] = (StripVertex){
                .position = from->position,
                .normal = from->normal,
                .left = v2(left.x, left.z),
                .place = v4(from->distance_m, from->offset_m, from->half_width_m, worn_m),
                .change = change,
            };
        }
    }

    const int row_indices = (ROAD_MESH_COLUMNS - 1) * 6;
    uint32_t *indices = ARENA_ARRAY(&scratch, uint32_t, mesh->index_count);
    int index_count = 0;
    for (int i = 0; i < mesh->index_count; i++) {
        if (sample_of(&track->road, i / row_indices)->support == ROAD_ON_LAND ||
            sample_of(&track->road, i / row_indices + 1)->support == ROAD_ON_LAND) {
            indices[index_count++] = mesh->indices[i];
        }
    }

    StripDesc desc = {
        .vertices = vertices,
        .vertex_size = sizeof(StripVertex),
        .vertex_count = mesh->vertex_count,
        .attributes = ATTRIBUTES,
        .attribute_count = COUNT_OF(ATTRIBUTES),
        .indices = indices,
        .index_count = index_count,
        .chunk_triangles = CHUNK_ROWS * (ROAD_MESH_COLUMNS - 1) * 2,
    };
    StripMesh strip = strip_mesh_create(arena, pool, &desc);
    arena_free(&scratch);
    return strip;
}
