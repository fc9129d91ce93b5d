#include "content/road_mesh.h"

#define VERGE_DROP_M 0.05f
#define SKIRT_M 1.5f
#define SKIRT_DROP_M 0.6f

/* Inside a tight corner the rows would cross if they reached the corner's centre. */
#define MOST_SHARE_OF_RADIUS 0.9f

typedef struct {
    float half_widths; /* from the middle */
    float beyond_m;
    float drop_m;
} Column;

static const Column COLUMNS[ROAD_MESH_COLUMNS] = {
    {-1, -ROAD_VERGE_M - SKIRT_M, SKIRT_DROP_M},
    {-1, -ROAD_VERGE_M, VERGE_DROP_M},
    {-1, 0, 0},
    {-0.5f, 0, 0},
    {0, 0, 0},
    {0.5f, 0, 0},
    {1, 0, 0},
    {1, ROAD_VERGE_M, VERGE_DROP_M},
    {1, ROAD_VERGE_M + SKIRT_M, SKIRT_DROP_M},
};

static RoadVertex make_vertex(const Road *road, int row, Column column) {
    const RoadSample *sample = &road->samples[road_index(road, row)];
    float offset_m = column.half_widths * sample->half_width_m + column.beyond_m;
    if (offset_m * sample->curvature_ipm > MOST_SHARE_OF_RADIUS) {
        offset_m = MOST_SHARE_OF_RADIUS / sample->curvature_ipm;
    }
    Vec3 position = road_point(sample, offset_m);
    position.y -= column.drop_m;
    return (RoadVertex){
        .position = position,
        .normal = road_normal(sample),
        .distance_m = (float)row * road->spacing_m,
        .offset_m = offset_m,
        .half_width_m = sample->half_width_m,
        .surface = sample->surface,
    };
}

RoadMesh road_mesh_build(Arena *arena, const Road *road) {
    int rows = road->closed ? road->count + 1 : road->count;
    RoadMesh mesh = {
        .vertices = ARENA_ARRAY(arena, RoadVertex, rows * ROAD_MESH_COLUMNS),
        .indices = ARENA_ARRAY(arena, uint32_t, (rows - 1) * (ROAD_MESH_COLUMNS - 1) * 6),
    };
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < ROAD_MESH_COLUMNS; column++) {
            mesh.vertices[mesh.vertex_count++] = make_vertex(road, row, COLUMNS[column]);
        }
    }
    for (int row = 0; row + 1 < rows; row++) {
        for (int column = 0; column + 1 < ROAD_MESH_COLUMNS; column++) {
            uint32_t near = (uint32_t)(row * ROAD_MESH_COLUMNS + column);
            uint32_t far = near + ROAD_MESH_COLUMNS;
            uint32_t corners[] = {near, far, far + 1, near, far + 1, near + 1};
            for (int i = 0; i < COUNT_OF(corners); i++) {
                mesh.indices[mesh.index_count++] = corners[i];
            }
        }
    }
    return mesh;
}
