#include "content/road_mesh.h"

#include "content/road_crossings.h"

#include <stb_perlin.h>

/* Inside a tight corner the rows would cross if they reached the corner's centre. */
#define MOST_SHARE_OF_RADIUS 0.9f

#define WINDROW_M 0.17f /* the low ridge along a straight */
#define BERM_M 0.28f    /* more, outside a tight bend */
#define BERM_RADIUS_M 55.0f
#define BERM_REACH_M 18.0f
#define BERM_SWELL_M 9.0f
#define BERM_LUMP_M 2.3f
#define BERM_FADE_ROWS 6

/* At a level crossing the later stretch lies just under the earlier, and each one's verges under
 * both. These are measured past the other stretch's edge. */
#define CROSSING_MARGIN_M 12.0f
#define CROSSING_BERM_FROM_M 1.0f
#define CROSSING_BERM_WHOLE_M 5.0f
#define CROSSING_SINK_FROM_M 3.0f
#define CROSSING_SINK_WHOLE_M 1.0f
#define UNDER_EARLIER_M 0.008f
#define VERGE_UNDER_BOTH_M 0.015f

/* The last row runs on under a module's end. */
#define UNDER_MODULE_M 0.02f

typedef struct {
    float half_widths; /* from the middle */
    float beyond_m;
    float drop_m;
    float berm_share;
} Column;

/* From the middle out. */
static const Column COLUMNS[ROAD_MESH_COLUMNS / 2 + 1] = {
    {0, 0, 0, 0},        {0.5f, 0, 0, 0},
    {1, 0, 0, 0},        {1, 0.7f, 0.01f, 0.42f},
    {1, 1.4f, 0.03f, 1}, {1, ROAD_VERGE_M, 0.05f, 0.7f},
    {1, 2.9f, 0.06f, 0}, {1, 3.3f, 0.55f, 0},
};

static float noise_at(Vec3 at, float length_m) {
    return stb_perlin_noise3(at.x / length_m, 0.5f, at.z / length_m, 0, 0, 0);
}

/* It eases to nothing towards paving or a bridge, so that a berm never ends in a step. */
static float eased_looseness(const Road *road, int row) {
    float least = 1;
    for (int i = -BERM_FADE_ROWS; i <= BERM_FADE_ROWS; i++) {
        const RoadSample *sample = &road->samples[road_index(road, row + i)];
        float looseness = sample->support == ROAD_ON_LAND ? sample->looseness : 0;
        least = lesser(least, looseness + fabsf((float)i) / BERM_FADE_ROWS);
    }
    return least;
}

/* `side` is 1 on the left and -1 on the right. */
static float berm_height_m(const Road *road, int row, float side) {
    const RoadSample *sample = &road->samples[road_index(road, row)];
    Vec3 edge = road_point(sample, side * sample->half_width_m);
    float outside = -side * road_mean_curvature_ipm(road, row, BERM_REACH_M) * BERM_RADIUS_M;
    float unevenness = 0.6f * noise_at(edge, BERM_SWELL_M) + 0.35f * noise_at(edge, BERM_LUMP_M);
    return (WINDROW_M + BERM_M * tanhf(2 * greater(outside, 0))) * (1 + unevenness) *
           eased_looseness(road, row);
}

static RoadVertex make_vertex(const Road *road, int row, Column column, float side, float berm_m) {
    const RoadSample *sample = &road->samples[road_index(road, row)];
    float half_width_m = sample->half_width_m;
    if (sample->support == ROAD_ON_BRIDGE) {
        half_width_m += ROAD_DECK_MARGIN_M;
        column = (Column){.half_widths = column.half_widths};
    }
    float offset_m = side * (column.half_widths * half_width_m + column.beyond_m);
    if (offset_m * sample->curvature_ipm > MOST_SHARE_OF_RADIUS) {
        offset_m = MOST_SHARE_OF_RADIUS / sample->curvature_ipm;
    }
    RoadVertex vertex = {
        .position = road_point(sample, offset_m),
        .normal = road_normal(sample),
        .distance_m = (float)row * road->spacing_m,
        .offset_m = offset_m,
        .half_width_m = half_width_m,
        .berm_m = column.berm_share * berm_m,
        .surface = sample->surface,
    };
    vertex.position.y += vertex.berm_m - column.drop_m;
    if (sample->making != ROAD_LAID) {
        vertex.position.y -= UNDER_MODULE_M;
    }
    return vertex;
}

static void give_way(const Road *road, int row, int other_row, RoadVertex *vertex) {
    RoadPlace place = road_follow(road, (float)other_row * road->spacing_m, vertex->position);
    float past_edge_m = fabsf(place.offset_m) - road_sample_at(road, place.distance_m).half_width_m;
    float cleared_m =
        vertex->berm_m * smooth_ramp(CROSSING_BERM_WHOLE_M, CROSSING_BERM_FROM_M, past_edge_m);
    vertex->berm_m -= cleared_m;
    vertex->position.y -= cleared_m;

    if (fabsf(vertex->offset_m) > vertex->half_width_m) {
        vertex->position.y -=
            VERGE_UNDER_BOTH_M * ramp(CROSSING_SINK_FROM_M, CROSSING_SINK_WHOLE_M, past_edge_m);
    }
    if (road_index(road, row) > other_row) {
        vertex->position.y -= UNDER_EARLIER_M;
    }
}

static void make_row(const Road *road, int row, RoadVertex *vertices) {
    const int middle = ROAD_MESH_COLUMNS / 2;
    for (int side = -1; side <= 1; side += 2) {
        float berm_m = berm_height_m(road, row, (float)side);
        for (int i = 0; i <= middle; i++) {
            vertices[middle + side * i] = make_vertex(road, row, COLUMNS[i], (float)side, berm_m);
        }
    }
    int other_row = road_crossing_at(road, row, CROSSING_MARGIN_M);
    for (int i = 0; other_row != ROAD_NO_CROSSING && i < ROAD_MESH_COLUMNS; i++) {
        give_way(road, row, other_row, &vertices[i]);
    }
}

RoadMesh road_mesh_build(Arena *arena, const Road *road) {
    int rows = road->closed ? road->count + 1 : road->count;
    RoadMesh mesh = {
        .vertices = ARENA_ARRAY(arena, RoadVertex, rows * ROAD_MESH_COLUMNS),
        .indices = ARENA_ARRAY(arena, uint32_t, (rows - 1) * (ROAD_MESH_COLUMNS - 1) * 6),
    };
    for (int row = 0; row < rows; row++) {
        make_row(road, row, &mesh.vertices[mesh.vertex_count]);
        mesh.vertex_count += ROAD_MESH_COLUMNS;
    }
    for (int row = 0; row + 1 < rows; row++) {
        bool laid = road->samples[row].making == ROAD_LAID ||
                    road->samples[road_index(road, row + 1)].making == ROAD_LAID;
        for (int column = 0; laid && column + 1 < ROAD_MESH_COLUMNS; column++) {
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
