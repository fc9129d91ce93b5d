#include "content/terrain_carve.h"

#define BED_DEPTH_M 0.09f
#define BED_MARGIN_M 3.0f /* past the road's edge */
#define REACH_M 30.0f     /* of cuttings and embankments, past the bed */
#define CUTTING_SLOPE 2.5f
#define EMBANKMENT_SLOPE 0.6f
#define STEEPENING_PER_M 0.02f /* so that a tall bank still meets the land within its reach */

#define CLEARANCE_M 0.03f
#define LEAST_AREA_M2 1e-4f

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

/* Where a point is on the grid, in cells. */
static Vec2 in_cells(const HeightField *field, Vec3 point) {
    return v2((point.x - field->low_x_m) / field->cell_m,
              (point.z - field->low_z_m) / field->cell_m);
}

/* At each place where a measure that runs from `start` to `end` along the edge is a whole number.
 */
static void sink_at_crossings(HeightField *field, Vec3 from, Vec3 to, float start, float end) {
    for (int line = (int)floorf(lesser(start, end)) + 1; (float)line < greater(start, end);
         line++) {
        sink_under_point(field, v3_lerp(from, to, ramp(start, end, (float)line)));
    }
}

/* At its start, and where it crosses the field's columns, rows and diagonals. */
static void sink_under_edge(HeightField *field, Vec3 from, Vec3 to) {
    Vec2 start = in_cells(field, from);
    Vec2 end = in_cells(field, to);
    sink_under_point(field, from);
    sink_at_crossings(field, from, to, start.x, end.x);
    sink_at_crossings(field, from, to, start.y, end.y);
    sink_at_crossings(field, from, to, start.x - start.y, end.x - end.y);
}

/* As seen from above; negative if the corners run clockwise. */
static float area_m2(Vec3 a, Vec3 b, Vec3 c) {
    return v3_cross(v3_sub(b, a), v3_sub(c, a)).y / 2;
}

static void sink_vertices_within(HeightField *field, Vec3 a, Vec3 b, Vec3 c) {
    float whole_m2 = area_m2(a, b, c);
    if (fabsf(whole_m2) < LEAST_AREA_M2) {
        return;
    }
    Box bounds = box_grow(box_grow((Box){a, a}, b), c);
    HeightCell low = height_field_cell(field, bounds.low.x, bounds.low.z);
    HeightCell high = height_field_cell(field, bounds.high.x, bounds.high.z);
    for (int row = low.row + 1; row <= high.row; row++) {
        for (int column = low.column + 1; column <= high.column; column++) {
            Vec3 at = height_field_point(field, column, row);
            Vec3 weights =
                v3_scale(v3(area_m2(at, b, c), area_m2(a, at, c), area_m2(a, b, at)), 1 / whole_m2);
            if (glms_vec3_min(weights) >= 0) {
                float road_m = a.y + weights.y * (b.y - a.y) + weights.z * (c.y - a.y);
                *height_field_vertex(field, column, row) = lesser(at.y, road_m - CLEARANCE_M);
            }
        }
    }
}

/* The gap between two triangles is least at a corner of their overlap, so those are the only places
 * to look at: the corners of either one, and where their edges cross. */
void terrain_sink_under(HeightField *field, const RoadMesh *mesh) {
    for (int i = 0; i < mesh->index_count; i += 3) {
        /* The outermost strips are the skirts, which are meant to be buried. */
        int strip = (int)(mesh->indices[i] % ROAD_MESH_COLUMNS);
        if (strip == 0 || strip == ROAD_MESH_COLUMNS - 2) {
            continue;
        }
        Vec3 a = mesh->vertices[mesh->indices[i]].position;
        Vec3 b = mesh->vertices[mesh->indices[i + 1]].position;
        Vec3 c = mesh->vertices[mesh->indices[i + 2]].position;
        sink_vertices_within(field, a, b, c);
        sink_under_edge(field, a, b);
        sink_under_edge(field, b, c);
        sink_under_edge(field, c, a);
    }
}
