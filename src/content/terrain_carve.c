#include "content/terrain_carve.h"

#define BED_DEPTH_M 0.09f
#define BED_MARGIN_M 3.0f /* past the road's edge */
#define REACH_M 30.0f     /* of cuttings and embankments, past the bed */
#define CUTTING_SLOPE 2.5f
#define EMBANKMENT_SLOPE 0.6f
#define STEEPENING_PER_M 0.02f /* so that a tall bank still meets the land within its reach */

#define CLEARANCE_M 0.03f
#define PROBE_SPACING_M 0.5f

/* The heights between which the land must lie. */
typedef struct {
    float floor_m;
    float ceiling_m;
} Limits;

static Limits limits_near(const RoadSample *sample, float spacing_m, Vec3 at) {
    Vec3 away = v3_flat(v3_sub(at, sample->centre));
    float along_m = v3_dot(away, sample->forward);
    float across_m = v3_dot(away, sample->left);

    /* Each sample answers for a strip of the bed, which is longer on the outside of a corner. */
    float half_width_m = sample->half_width_m + BED_MARGIN_M;
    float half_length_m = spacing_m * (0.6f + half_width_m * fabsf(sample->curvature_ipm) / 2);
    float strip_along_m = clamp(along_m, -half_length_m, half_length_m);
    float strip_across_m = clamp(across_m, -half_width_m, half_width_m);

    float bed_m = sample->centre.y + sample->grade * strip_along_m + sample->bank * strip_across_m -
                  BED_DEPTH_M;
    float gap_m = sqrtf(square(along_m - strip_along_m) + square(across_m - strip_across_m));
    return (Limits){
        .floor_m = bed_m - gap_m * (EMBANKMENT_SLOPE + STEEPENING_PER_M * gap_m),
        .ceiling_m = bed_m + gap_m * (CUTTING_SLOPE + STEEPENING_PER_M * gap_m),
    };
}

static void carve_sample(HeightField *land, float *ceilings_m, const Road *road, int index) {
    const RoadSample *sample = &road->samples[index];
    float reach_m = sample->half_width_m + BED_MARGIN_M + REACH_M;
    Vec3 centre = sample->centre;
    HeightCell low = height_field_cell(land, centre.x - reach_m, centre.z - reach_m);
    HeightCell high = height_field_cell(land, centre.x + reach_m, centre.z + reach_m);

    for (int row = low.row; row <= high.row + 1; row++) {
        for (int column = low.column; column <= high.column + 1; column++) {
            Vec3 at = height_field_point(land, column, row);
            Limits limits = limits_near(sample, road->spacing_m, at);
            int vertex = row * land->columns + column;
            land->heights_m[vertex] = greater(at.y, limits.floor_m);
            ceilings_m[vertex] = lesser(ceilings_m[vertex], limits.ceiling_m);
        }
    }
}

void terrain_carve(HeightField *land, const Road *road) {
    Arena scratch = {0};
    int count = land->columns * land->rows;
    float *ceilings_m = ARENA_ARRAY(&scratch, float, count);
    for (int i = 0; i < count; i++) {
        ceilings_m[i] = INFINITY;
    }
    for (int i = 0; i < road->count; i++) {
        carve_sample(land, ceilings_m, road, i);
    }
    for (int i = 0; i < count; i++) {
        land->heights_m[i] = lesser(land->heights_m[i], ceilings_m[i]);
    }
    arena_free(&scratch);
}

/* Moves the corners of the triangle over a point by the least that puts the triangle under it. */
static void sink_under_point(HeightField *field, Vec3 point) {
    float excess_m = height_field_height_m(field, point.x, point.z) - (point.y - CLEARANCE_M);
    if (excess_m <= 0) {
        return;
    }
    HeightCell cell = height_field_cell(field, point.x, point.z);
    bool x_first = cell.along_x > cell.along_z;
    Vec3 weights = v3(1 - greater(cell.along_x, cell.along_z), fabsf(cell.along_x - cell.along_z),
                      lesser(cell.along_x, cell.along_z));
    Vec3 drops_m = v3_scale(weights, excess_m / v3_dot(weights, weights));
    *height_field_vertex(field, cell.column, cell.row) -= drops_m.x;
    *height_field_vertex(field, cell.column + x_first, cell.row + !x_first) -= drops_m.y;
    *height_field_vertex(field, cell.column + 1, cell.row + 1) -= drops_m.z;
}

static void sink_under_line(HeightField *field, Vec3 from, Vec3 to) {
    int steps = 1 + (int)(v3_distance(from, to) / PROBE_SPACING_M);
    for (int step = 0; step <= steps; step++) {
        sink_under_point(field, v3_lerp(from, to, (float)step / (float)steps));
    }
}

void terrain_sink_under(HeightField *field, const RoadMesh *mesh) {
    for (int row = 0; row < mesh->vertex_count; row += ROAD_MESH_COLUMNS) {
        const RoadVertex *near = &mesh->vertices[row];
        const RoadVertex *far =
            row + ROAD_MESH_COLUMNS < mesh->vertex_count ? near + ROAD_MESH_COLUMNS : near;

        /* The outermost columns are the skirts, which are meant to be buried. */
        for (int i = 1; i + 2 < ROAD_MESH_COLUMNS; i++) {
            sink_under_line(field, near[i].position, near[i + 1].position);
            sink_under_line(field, v3_lerp(near[i].position, far[i].position, 0.5f),
                            v3_lerp(near[i + 1].position, far[i + 1].position, 0.5f));
        }
    }
}
