#include "content/terrain_carve.h"

#include "content/road_spans.h"
#include "core/triangle.h"

#include <stb_perlin.h>

#define BED_DEPTH_M 0.09f
#define BED_MARGIN_M 3.0f             /* past the road's edge */
#define REACH_M 30.0f                 /* of cuttings and embankments, past the bed */
#define CUTTING_SLOPE 0.7f            /* at its foot, where scree lies */
#define CUTTING_STEEPENING_PER_M 1.6f /* so that the land's own cliffs are left standing */
#define EMBANKMENT_SLOPE 0.6f
#define STEEPENING_PER_M 0.02f /* so that a tall bank still meets the land within its reach */
#define ABUTMENT_SLOPE 4.0f    /* at which an embankment ends under a bridge */
#define UNDER_SPAN_M 1.6f      /* the least room that is left for a bridge's deck */

/* Where the land lies far below the road, an embankment would bury it, so it ends in a cliff. */
#define CLIFF_FROM_FALL_M 7.0f
#define CLIFF_FULL_FALL_M 12.0f
#define BRINK_M 3.0f /* from the bed */
#define CLIFF_SLOPE 6.0f

/* Rain cuts rills down a bank, and hard beds stand out of a cutting as ledges. */
#define RILL_SPACING_M 4.5f
#define BUTTRESS_SPACING_M 13.0f
#define LEDGE_SPACING_M 3.4f
#define EROSION_FULL_M 2.5f    /* from the bed */
#define CUTTING_EROSION_M 1.3f /* into its face */
#define EMBANKMENT_EROSION_M 0.9f

#define CLEARANCE_M 0.03f
#define LEAST_AREA_M2 1e-4f

/* A height that the land must not pass, and the place on the bed's rim from which it slopes. */
typedef struct {
    float height_m;
    float gap_m;
    Vec2 foot;
} Limit;

typedef struct {
    HeightField *land;
    const Road *road;
    Limit *ceilings; /* for each vertex */
    Limit *floors;
    bool *open; /* for each sample: whether it is left with no ground under it */
} Carving;

/* The nearest place on the strip of bed that a sample answers for, which is longer on the outside
 * of a corner. */
static Limit bed_near(const RoadSample *sample, float spacing_m, Vec3 at) {
    Vec3 away = v3_flat(v3_sub(at, sample->centre));
    float half_width_m = sample->half_width_m + BED_MARGIN_M;
    float half_length_m = spacing_m * (0.6f + half_width_m * fabsf(sample->curvature_ipm) / 2);
    float along_m = clamp(v3_dot(away, sample->forward), -half_length_m, half_length_m);
    float across_m = clamp(v3_dot(away, sample->left), -half_width_m, half_width_m);

    Vec3 foot = v3_add_scaled(road_point(sample, across_m), sample->forward, along_m);
    return (Limit){
        .height_m = foot.y + sample->grade * along_m - BED_DEPTH_M,
        .gap_m = sqrtf(square(at.x - foot.x) + square(at.z - foot.z)),
        .foot = v2(foot.x, foot.z),
    };
}

typedef struct {
    HeightCell low;
    HeightCell high;
} CellRange;

static CellRange cells_in_reach(const HeightField *land, const RoadSample *sample) {
    float reach_m = sample->half_width_m + BED_MARGIN_M + REACH_M;
    Vec3 centre = sample->centre;
    return (CellRange){height_field_cell(land, centre.x - reach_m, centre.z - reach_m),
                       height_field_cell(land, centre.x + reach_m, centre.z + reach_m)};
}

static float cutting_rise_m(float gap_m) {
    return gap_m * (CUTTING_SLOPE + CUTTING_STEEPENING_PER_M * gap_m);
}

static float embankment_drop_m(float gap_m) {
    return gap_m * (EMBANKMENT_SLOPE + STEEPENING_PER_M * gap_m);
}

static void lower_ceilings(Carving *carving, int index, float depth_m) {
    const HeightField *land = carving->land;
    RoadSample bed = road_bed(&carving->road->samples[index]);
    CellRange cells = cells_in_reach(land, &bed);
    for (int row = cells.low.row; row <= cells.high.row + 1; row++) {
        for (int column = cells.low.column; column <= cells.high.column + 1; column++) {
            Limit limit =
                bed_near(&bed, carving->road->spacing_m, height_field_point(land, column, row));
            limit.height_m += cutting_rise_m(limit.gap_m) - depth_m;
            Limit *ceiling = &carving->ceilings[row * land->columns + column];
            *ceiling = limit.height_m < ceiling->height_m ? limit : *ceiling;
        }
    }
}

/* How far the road runs from a sample, forwards or backwards, before a span. */
static float room_to_span_m(const Carving *carving, int index, int step) {
    const Road *road = carving->road;
    for (int i = 1; (float)i * road->spacing_m < REACH_M; i++) {
        if (carving->open[road_index(road, index + i * step)]) {
            return (float)(i - 1) * road->spacing_m;
        }
    }
    return INFINITY;
}

static void raise_floors(Carving *carving, int index) {
    const HeightField *land = carving->land;
    RoadSample bed = road_bed(&carving->road->samples[index]);
    float ahead_m = room_to_span_m(carving, index, 1);
    float behind_m = room_to_span_m(carving, index, -1);
    CellRange cells = cells_in_reach(land, &bed);
    for (int row = cells.low.row; row <= cells.high.row + 1; row++) {
        for (int column = cells.low.column; column <= cells.high.column + 1; column++) {
            Vec3 at = height_field_point(land, column, row);
            float along_m = v3_dot(v3_sub(at, bed.centre), bed.forward);
            float into_span_m = greater(greater(along_m - ahead_m, -along_m - behind_m), 0);

            Limit limit = bed_near(&bed, carving->road->spacing_m, at);
            limit.height_m -= embankment_drop_m(limit.gap_m) + into_span_m * ABUTMENT_SLOPE;
            Limit *floor = &carving->floors[row * land->columns + column];
            *floor = limit.height_m > floor->height_m ? limit : *floor;
        }
    }
}

/* From about -1 to 1. It follows the foot of the slope, so its features run straight down it. */
static float rills(Limit limit) {
    Vec2 narrow = glms_vec2_scale(limit.foot, 1 / RILL_SPACING_M);
    Vec2 broad = glms_vec2_scale(limit.foot, 1 / BUTTRESS_SPACING_M);
    float drift = limit.gap_m / REACH_M;
    return 1.5f * fabsf(stb_perlin_noise3(narrow.x, drift, narrow.y, 0, 0, 0)) - 0.35f +
           stb_perlin_noise3(broad.x, drift + 0.5f, broad.y, 0, 0, 0);
}

static float eroded_floor_m(Limit floor, float land_m) {
    float share = ramp(0, EROSION_FULL_M, floor.gap_m);
    float relief_m = share * EMBANKMENT_EROSION_M * rills(floor);
    float fall_m = floor.height_m + embankment_drop_m(floor.gap_m) - land_m;
    float sheerness = smooth_ramp(CLIFF_FROM_FALL_M, CLIFF_FULL_FALL_M, fall_m);
    float past_brink_m = greater(floor.gap_m - BRINK_M - relief_m, 0);
    return floor.height_m + relief_m - sheerness * CLIFF_SLOPE * past_brink_m;
}

static float eroded_ceiling_m(Limit ceiling) {
    float share = smooth_ramp(0, EROSION_FULL_M, ceiling.gap_m);
    float worn_gap_m = greater(ceiling.gap_m + share * CUTTING_EROSION_M * rills(ceiling), 0);
    float height_m = ceiling.height_m - cutting_rise_m(ceiling.gap_m) + cutting_rise_m(worn_gap_m);
    float bed = floorf(height_m / LEDGE_SPACING_M);
    float ledge = smooth_ramp(0.25f, 0.75f, height_m / LEDGE_SPACING_M - bed);
    return lerp(height_m, (bed + ledge) * LEDGE_SPACING_M, share);
}

/* The land as the cuttings alone would leave it. */
static HeightField cut_land(Arena *arena, const Carving *carving) {
    HeightField cut = *carving->land;
    int count = cut.columns * cut.rows;
    cut.heights_m = ARENA_ARRAY(arena, float, count);
    for (int i = 0; i < count; i++) {
        cut.heights_m[i] = lesser(carving->land->heights_m[i], carving->ceilings[i].height_m);
    }
    return cut;
}

static void fit_between_limits(const Carving *carving) {
    const HeightField *land = carving->land;
    for (int i = 0; i < land->columns * land->rows; i++) {
        float *height_m = &land->heights_m[i];
        if (isfinite(carving->floors[i].height_m)) {
            *height_m = greater(*height_m, eroded_floor_m(carving->floors[i], *height_m));
        }
        if (isfinite(carving->ceilings[i].height_m)) {
            *height_m = lesser(*height_m, eroded_ceiling_m(carving->ceilings[i]));
        }
    }
}

void terrain_carve(HeightField *land, const Road *road) {
    if (road->samples[0].making == ROAD_OF_MODEL) {
        return;
    }
    Arena scratch = {0};
    int count = land->columns * land->rows;
    Carving carving = {
        .land = land,
        .road = road,
        .ceilings = ARENA_ARRAY(&scratch, Limit, count),
        .floors = ARENA_ARRAY(&scratch, Limit, count),
    };
    for (int i = 0; i < count; i++) {
        carving.ceilings[i].height_m = INFINITY;
        carving.floors[i].height_m = -INFINITY;
    }
    for (int i = 0; i < road->count; i++) {
        lower_ceilings(&carving, i, 0);
    }
    HeightField cut = cut_land(&scratch, &carving);
    carving.open = road_spans_choose(&scratch, road, &cut);
    for (int i = 0; i < road->count; i++) {
        if (carving.open[i]) {
            lower_ceilings(&carving, i, UNDER_SPAN_M);
        } else {
            raise_floors(&carving, i);
        }
    }
    fit_between_limits(&carving);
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
    Box bounds = triangle_bounds((Vec3[]){a, b, c});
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

/* A berm is left out, as it is taken away again where the road turns out to meet a bridge. */
static Vec3 without_berm(const RoadVertex *vertex) {
    return v3_add_scaled(vertex->position, V3_UP, -vertex->berm_m);
}

/* The gap between two triangles is least at a corner of their overlap, so those are the only places
 * to look at: the corners of either one, and where their edges cross. */
static void sink_under_triangle(HeightField *field, Vec3 a, Vec3 b, Vec3 c) {
    sink_vertices_within(field, a, b, c);
    sink_under_edge(field, a, b);
    sink_under_edge(field, b, c);
    sink_under_edge(field, c, a);
}

void terrain_sink_under(HeightField *field, const RoadMesh *mesh) {
    for (int i = 0; i < mesh->index_count; i += 3) {
        /* The outermost strips are the skirts, which are meant to be buried. */
        int strip = (int)(mesh->indices[i] % ROAD_MESH_COLUMNS);
        if (strip != 0 && strip != ROAD_MESH_COLUMNS - 2) {
            sink_under_triangle(field, without_berm(&mesh->vertices[mesh->indices[i]]),
                                without_berm(&mesh->vertices[mesh->indices[i + 1]]),
                                without_berm(&mesh->vertices[mesh->indices[i + 2]]));
        }
    }
}

void terrain_sink_under_models(HeightField *field, const MeshGround *ground) {
    for (int i = 0; i < ground->count; i++) {
        const Facet *facet = &ground->facets[i];
        if (facet->floor && !facet->buried) {
            sink_under_triangle(field, facet->corners[0], facet->corners[1], facet->corners[2]);
        }
    }
}
