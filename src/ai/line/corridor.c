#include "ai/line/corridor.h"

#include "ai/line/obstacles.h"

#define EDGE_MARGIN_M 0.3f
#define SOLID_MARGIN_M 0.55f

/* Nearer than this to the centre of a bend, the cross-sections of the road crowd together. */
#define MOST_SHARE_OF_RADIUS 0.75f

/* Where the bank changes quickly, one edge is a hump and the other a ditch. The corridor ends where
 * they are this much steeper than the middle, but always has room for two cars. */
#define MOST_TWIST_GRADE 0.16f
#define LEAST_TWIST_M 1.9f
#define TWIST_NODES 3

/* The side on which to pass each solid is that of the cheapest way over a lattice on the road. Its
 * costs are in metres: those driven, and more for swerving and for passing close. */
#define CELL_M 0.25f
#define MOST_SWERVE_CELLS 6
#define SWERVE_COST_IPM 2.0f
#define CLOSE_COST_M 1.0f
#define CLOSE_M 0.5f

/* On a loop the search starts and ends this many nodes beyond a lap, so that its ends agree. */
#define OVERRUN 60

typedef struct {
    const Corridor *corridor;
    const Blocks *blocks;
    float half_car_m;
    bool over_ramps;
    int middle; /* the cell in the middle of the road; there are as many on each side */
} Lattice;

static float cell_offset_m(const Lattice *lattice, int cell) {
    return (float)(cell - lattice->middle) * CELL_M;
}

static float edge_m(const Lattice *lattice, int node) {
    return greater(lattice->corridor->roads[node].half_width_m - lattice->half_car_m, 0);
}

static bool counts(const Lattice *lattice, const Block *block) {
    return !(block->ramp && lattice->over_ramps);
}

static float cell_cost_m(const Lattice *lattice, int node, int cell) {
    float offset_m = cell_offset_m(lattice, cell);
    float clear_m = edge_m(lattice, node) - fabsf(offset_m);
    for (const Block *block = lattice->blocks[node].first; block; block = block->next) {
        if (counts(lattice, block)) {
            clear_m = lesser(clear_m, greater(block->right_m - offset_m, offset_m - block->left_m));
        }
    }
    float saved_m =
        lattice->corridor->roads[node].curvature_ipm * offset_m * lattice->corridor->line.spacing_m;
    return clear_m < 0 ? INFINITY : CLOSE_COST_M * square(CLOSE_M / (CLOSE_M + clear_m)) - saved_m;
}

/* Carries the costs on to a node, and notes each cell's swerve. Gives the cheapest cell, or -1. */
static int advance(const Lattice *lattice, int node, const float *before_m, float *costs_m,
                   int8_t *swerves) {
    int last = 2 * lattice->middle;
    int cheapest = 0;
    for (int cell = 0; cell <= last; cell++) {
        float least_m = INFINITY;
        for (int from = int_max(cell - MOST_SWERVE_CELLS, 0);
             from <= int_min(cell + MOST_SWERVE_CELLS, last); from++) {
            float cost_m = before_m[from] + SWERVE_COST_IPM * square((float)(cell - from) * CELL_M);
            if (cost_m < least_m) {
                least_m = cost_m;
                swerves[cell] = (int8_t)(cell - from);
            }
        }
        costs_m[cell] = least_m + cell_cost_m(lattice, node, cell);
        cheapest = costs_m[cell] < costs_m[cheapest] ? cell : cheapest;
    }
    return isfinite(costs_m[cheapest]) ? cheapest : -1;
}

/* Gives the offset of the way at each node; or null, and the node that cannot be reached. */
static float *find_way(Arena *scratch, const Lattice *lattice, int *blocked) {
    const RacingLine *line = &lattice->corridor->line;
    int overrun = line->closed ? OVERRUN : 0;
    int rows = line->count + 2 * overrun;
    size_t cells = 2 * (size_t)lattice->middle + 1;
    int8_t *swerves = arena_alloc(scratch, (size_t)rows, cells);
    float *costs_m[2] = {ARENA_ARRAY(scratch, float, cells), ARENA_ARRAY(scratch, float, cells)};

    int cell = 0;
    for (int row = 0; row < rows; row++) {
        int node = racing_line_index(line, row - overrun);
        cell = advance(lattice, node, costs_m[row % 2], costs_m[1 - row % 2],
                       &swerves[(size_t)row * cells]);
        if (cell < 0) {
            *blocked = node;
            return NULL;
        }
    }
    float *offsets_m = ARENA_ARRAY(scratch, float, rows);
    for (int row = rows - 1; row >= 0; row--) {
        offsets_m[row] = cell_offset_m(lattice, cell);
        cell -= swerves[(size_t)row * cells + (size_t)cell];
    }
    return offsets_m + overrun;
}

/* The most by which the bank changes in a metre, near a node. */
static float twist_ipm(const Corridor *corridor, int node) {
    float most = 0;
    for (int i = node - TWIST_NODES; i < node + TWIST_NODES; i++) {
        most = greater(most, fabsf(corridor->roads[racing_line_index(&corridor->line, i + 1)].bank -
                                   corridor->roads[racing_line_index(&corridor->line, i)].bank));
    }
    return most / corridor->line.spacing_m;
}

/* How far from the middle the road is worth driving on. `side` is 1 for left and -1 for right. */
static float usable_m(const Lattice *lattice, int node, float side) {
    float inward_ipm = side * lattice->corridor->roads[node].curvature_ipm;
    float warped_ipm = twist_ipm(lattice->corridor, node) / MOST_TWIST_GRADE + inward_ipm;
    float most_m = lesser(MOST_SHARE_OF_RADIUS / greater(inward_ipm, FLT_EPSILON),
                          greater(1 / greater(warped_ipm, FLT_EPSILON), LEAST_TWIST_M));
    return clamp(edge_m(lattice, node) - EDGE_MARGIN_M, 0, most_m);
}

/* Widens the way to all that is free on each side of it. */
static void open_out(const Lattice *lattice, int index, float way_m) {
    float left_m = usable_m(lattice, index, 1);
    float right_m = -usable_m(lattice, index, -1);
    for (const Block *block = lattice->blocks[index].first; block; block = block->next) {
        if (counts(lattice, block) && block->right_m >= way_m) {
            left_m = lesser(left_m, block->right_m - SOLID_MARGIN_M);
        } else if (counts(lattice, block)) {
            right_m = greater(right_m, block->left_m + SOLID_MARGIN_M);
        }
    }
    LineNode *node = &lattice->corridor->line.nodes[index];
    node->rightmost_m = right_m < left_m ? right_m : way_m;
    node->leftmost_m = right_m < left_m ? left_m : way_m;
}

static bool fail_blocked(const Lattice *lattice, const Track *track, int node, Error *error) {
    const RoadSample *road = &lattice->corridor->roads[node];
    const Block *widest = NULL;
    float widest_m = -INFINITY;
    for (const Block *block = lattice->blocks[node].first; block; block = block->next) {
        float width_m = lesser(block->left_m, road->half_width_m) -
                        greater(block->right_m, -road->half_width_m);
        if (counts(lattice, block) && width_m > widest_m) {
            widest = block;
            widest_m = width_m;
        }
    }
    const char *model = widest ? track->models[widest->prop->model].path : NULL;
    error_set(error,
              "the road is blocked at x %ld, z %ld by %s, with no way past for a car %.1f m "
              "wide; move that, make it loose or not solid, or widen the road",
              lroundf(road->centre.x), lroundf(road->centre.z), model ? model : "a solid",
              2 * lattice->half_car_m);
    return road_fail_near(&track->road, road, error);
}

bool corridor_find(Arena *arena, const Track *track, const ModelHulls *hulls,
                   const Vehicle *vehicle, Corridor *out, Error *error) {
    RacingLine line = racing_line_create(arena, track);
    RoadSample *roads = ARENA_ARRAY(arena, RoadSample, line.count);
    Corridor corridor = {line, roads};
    Lattice lattice = {.corridor = &corridor, .half_car_m = box_size(vehicle->shape->bounds).x / 2};
    for (int i = 0; i < line.count; i++) {
        roads[i] = road_sample_at(&track->road, (float)i * line.spacing_m);
        roads[i].surface = water_surface_at(&track->water, roads[i].centre, roads[i].surface);
        lattice.middle = int_max(lattice.middle, (int)(edge_m(&lattice, i) / CELL_M));
    }

    Arena scratch = {0};
    lattice.blocks = obstacles_find(&scratch, &line, roads, track, hulls, vehicle);
    int blocked = 0;
    const float *way_m = find_way(&scratch, &lattice, &blocked);
    if (!way_m) {
        lattice.over_ramps = true;
        way_m = find_way(&scratch, &lattice, &blocked);
    }
    for (int i = 0; way_m && i < line.count; i++) {
        open_out(&lattice, i, way_m[i]);
    }
    bool found = way_m || fail_blocked(&lattice, track, blocked, error);
    arena_free(&scratch);
    if (found) {
        *out = corridor;
    }
    return found;
}
