#include "ai/recovery/way_back.h"

#include <string.h>

#define HALF_CELL_M (OFF_ROAD_CELL_M / 2)

/* The search goes on until what is left costs this much more than the car's own way, which leaves
 * the car room to turn round in. */
#define SPARE_COST 24.0f

/* A car may be wedged where the grid would not have led it. This near, any room at all will do. */
#define WEDGED_M 3.0f
#define WEDGED_COST 6.0f

#define LEAST_SPARE_M 0.15f
#define BARRED_BESIDE_M (PROGRESS_ROADSIDE_M + OFF_ROAD_CELL_M)

/* Road that is this near along its length is the car's own stretch, and is never barred. */
#define OWN_STRETCH_M 20.0f

/* A cell's mark is the step to take from it, or one of these. */
#define STEPS 8
enum {
    MARK_ROAD = STEPS,
    MARK_BARRED,
    MARK_UNSEEN
};

/* In order of heading. */
static const GridSpot STEP_CELLS[STEPS] = {{0, 1},  {1, 1},   {1, 0},  {1, -1},
                                           {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};

typedef struct {
    WayBack *way;
    Frontier *frontier;
    Vec3 car; /* at a height of zero */
} Flood;

/* -1 beyond the window. */
static int index_of(const WayBack *way, GridSpot spot) {
    int column = spot.column - way->corner.column;
    int row = spot.row - way->corner.row;
    bool within = column >= 0 && row >= 0 && column < WAY_BACK_CELLS && row < WAY_BACK_CELLS;
    return within ? row * WAY_BACK_CELLS + column : -1;
}

static GridSpot spot_of(const WayBack *way, int index) {
    return (GridSpot){way->corner.column + index % WAY_BACK_CELLS,
                      way->corner.row + index / WAY_BACK_CELLS};
}

static float from_car_m(const Flood *flood, GridSpot spot) {
    return v3_distance(off_road_point(flood->way->going->grid, spot), flood->car);
}

static void offer(Flood *flood, GridSpot spot, float cost, int mark) {
    int index = index_of(flood->way, spot);
    if (cost < flood->way->costs[index]) {
        flood->way->costs[index] = cost;
        flood->way->marks[index] = (uint8_t)mark;
        frontier_add(flood->frontier, (FrontierEntry){cost + from_car_m(flood, spot), index});
    }
}

/* Beside the car, were it in the cell. */
static float spare_m(const Going *going, const OffRoadCell *cell, GridSpot spot) {
    return lesser((float)cell->room * OFF_ROAD_LENGTH_UNIT_M,
                  going_obstacle_room_m(going, off_road_point(going->grid, spot))) -
           going->half_width_m;
}

/* No way to its roadside is shorter than the straight one, so the marshal allows what this does. */
static bool may_join(const Flood *flood, const RoadSample *sample, float distance_m) {
    const Progress *progress = &flood->way->going->now->car->progress;
    float straight_m = greater(v3_distance(v3_flat(sample->centre), flood->car) -
                                   sample->half_width_m - PROGRESS_ROADSIDE_M,
                               0);
    return fabsf(distance_m - progress->left_at_m) <
           progress->detour_m + straight_m + PROGRESS_ALLOWED_SAVING_M - OFF_ROAD_CELL_M;
}

static void mark_across(Flood *flood, const RoadSample *sample, float distance_m, bool joinable) {
    WayBack *way = flood->way;
    const Going *going = way->going;
    float reach_m = sample->half_width_m + (joinable ? -going->half_width_m : BARRED_BESIDE_M);
    int steps = (int)(greater(reach_m, 0) / HALF_CELL_M);
    for (int step = -steps; step <= steps; step++) {
        GridSpot spot = off_road_spot(going->grid, road_point(sample, (float)step * HALF_CELL_M));
        const OffRoadCell *cell = off_road_cell(going->grid, spot);
        int index = index_of(way, spot);
        if (index < 0 || !cell || way->marks[index] == MARK_ROAD) {
            continue;
        }
        if (!joinable) {
            way->marks[index] = MARK_BARRED;
        } else if (spare_m(going, cell, spot) > LEAST_SPARE_M) {
            offer(flood, spot, way_back_road_cost(going->now, distance_m), MARK_ROAD);
        }
    }
}

static void mark_road(Flood *flood) {
    const Situation *now = flood->way->going->now;
    float left_at_m = now->car->progress.left_at_m;
    for (int i = 0; i < now->road->count; i++) {
        const RoadSample *sample = &now->road->samples[i];
        Vec3 away = v3_sub(sample->centre, flood->car);
        if (sample->support == ROAD_ON_BRIDGE ||
            greater(fabsf(away.x), fabsf(away.z)) > WAY_BACK_CELLS * HALF_CELL_M) {
            continue;
        }
        float distance_m =
            left_at_m + road_gap_m(now->road, left_at_m, (float)i * now->road->spacing_m);
        bool joinable = may_join(flood, sample, distance_m);
        bool own = fabsf(distance_m - now->place.distance_m) < OWN_STRETCH_M;
        if (joinable || !own) {
            mark_across(flood, sample, distance_m, joinable);
        }
    }
}

/* Offers each neighbour the way on through this cell. */
static void spread(Flood *flood, int index) {
    const WayBack *way = flood->way;
    const Going *going = way->going;
    GridSpot to = spot_of(way, index);
    for (int step = 0; step < STEPS; step++) {
        GridSpot spot = {to.column - STEP_CELLS[step].column, to.row - STEP_CELLS[step].row};
        int from = index_of(way, spot);
        if (from < 0 || way->marks[from] == MARK_BARRED || way->marks[from] == MARK_ROAD ||
            way->costs[from] <= way->costs[index]) {
            continue;
        }
        const OffRoadCell *cell = off_road_cell(going->grid, spot);
        if (!cell) {
            continue;
        }
        float cells = step % 2 ? sqrtf(2) : 1;
        Vec3 direction =
            v3((float)STEP_CELLS[step].column / cells, 0, (float)STEP_CELLS[step].row / cells);
        float spare = spare_m(going, cell, spot);
        float cost = going_cost(going, cell, direction) + going_squeeze_cost(spare);
        if (spare < LEAST_SPARE_M) {
            bool wedged =
                spare > HALF_CELL_M - going->half_width_m && from_car_m(flood, spot) < WEDGED_M;
            cost += wedged ? WEDGED_COST : INFINITY;
        }
        offer(flood, spot, way->costs[index] + cost * cells * OFF_ROAD_CELL_M, step);
    }
}

/* A*, from the road towards the car. */
bool way_back_find(WayBack *way, const Going *going, bool on_road, Frontier *frontier) {
    Flood flood = {way, frontier, v3_flat(going->now->car->vehicle.body.pose.position)};
    GridSpot middle = off_road_spot(going->grid, flood.car);
    way->going = going;
    way->corner = (GridSpot){middle.column - WAY_BACK_CELLS / 2, middle.row - WAY_BACK_CELLS / 2};
    memset(way->marks, MARK_UNSEEN, sizeof way->marks);
    for (int i = 0; i < COUNT_OF(way->costs); i++) {
        way->costs[i] = INFINITY;
    }
    frontier->count = 0;
    mark_road(&flood);

    float own_cost = on_road ? 0 : INFINITY;
    FrontierEntry entry;
    while (frontier_take(frontier, &entry) && entry.cost < own_cost + SPARE_COST) {
        float away_m = from_car_m(&flood, spot_of(way, entry.item));
        if (entry.cost > way->costs[entry.item] + away_m) {
            continue; /* a cheaper way to it has been spread already */
        }
        if (away_m < OFF_ROAD_CELL_M) {
            own_cost = lesser(own_cost, entry.cost);
        }
        spread(&flood, entry.item);
    }
    return own_cost < INFINITY;
}

/* Of the way's first few steps together, which is truer than the first alone. */
static float way_ahead_rad(const WayBack *way, int index) {
    const int steps = 4;
    Vec3 ahead = v3(0, 0, 0);
    for (int i = 0; i < steps && way->marks[index] < STEPS; i++) {
        GridSpot step = STEP_CELLS[way->marks[index]];
        index += step.row * WAY_BACK_CELLS + step.column;
        ahead = v3_add(ahead, v3((float)step.column, 0, (float)step.row));
    }
    return v3_heading_rad(ahead);
}

WayOn way_back_from(const WayBack *way, Vec3 point) {
    const OffRoadGrid *grid = way->going->grid;
    GridSpot low = off_road_spot(grid, v3_sub(point, v3(HALF_CELL_M, 0, HALF_CELL_M)));
    int best = 0;
    WayOn on = {.cost = INFINITY};
    for (int i = 0; i < 4; i++) {
        GridSpot spot = {low.column + i % 2, low.row + i / 2};
        int index = index_of(way, spot);
        float cost = index < 0 ? INFINITY
                               : way->costs[index] + v3_distance(point, off_road_point(grid, spot));
        if (cost < on.cost) {
            on.cost = cost;
            best = index;
        }
    }
    if (on.cost < INFINITY) {
        on.heading_rad = way_ahead_rad(way, best);
    }
    return on;
}
