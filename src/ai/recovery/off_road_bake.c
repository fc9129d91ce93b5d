#include "ai/recovery/footprint.h"
#include "ai/recovery/off_road.h"
#include "content/land/grid.h"
#include "content/road_crossings.h"
#include "core/hash.h"
#include "sim/track_physics.h"

#define TILE_M (OFF_ROAD_TILE_CELLS * OFF_ROAD_CELL_M)
#define HALF_CELL_M (OFF_ROAD_CELL_M / 2)
#define TILING_SAMPLES 8 /* the road is looked at this often to choose tiles */

/* No car stands on more, and one that tries rolls over. */
#define CLIFF_GRADE 0.8f
#define CLIFF_REACH_M 0.3f /* round the middle of such a cell */
#define CLIFF_SPREAD_CELLS 3

#define HEADROOM_M 3.0f

/* While baking, the two lowest values of a cell's room are marks. */
enum {
    ROOM_OPEN = INT8_MAX,
    ROOM_CLIFF = INT8_MIN,
    ROOM_UNDER_DECK = INT8_MIN + 1, /* as barred, but it takes no room from the road above */
    ROOM_LEAST = INT8_MIN + 2
};

static int8_t counted(float value, float unit) {
    return (int8_t)lrintf(clamp(value / unit, ROOM_LEAST, INT8_MAX));
}

static void want_tiles_round(OffRoadGrid *grid, Vec3 centre, float reach_m) {
    GridSpot low = off_road_spot(grid, v3_sub(centre, v3(reach_m, 0, reach_m)));
    GridSpot high = off_road_spot(grid, v3_add(centre, v3(reach_m, 0, reach_m)));
    int last_row = int_min(high.row / OFF_ROAD_TILE_CELLS, grid->tile_rows - 1);
    int last_column = int_min(high.column / OFF_ROAD_TILE_CELLS, grid->tile_columns - 1);
    for (int row = int_max(low.row / OFF_ROAD_TILE_CELLS, 0); row <= last_row; row++) {
        for (int column = int_max(low.column / OFF_ROAD_TILE_CELLS, 0); column <= last_column;
             column++) {
            int *number = &grid->tile_numbers[row * grid->tile_columns + column];
            Vec3 middle = v3(grid->low_x_m + ((float)column + 0.5f) * TILE_M, centre.y,
                             grid->low_z_m + ((float)row + 0.5f) * TILE_M);
            if (*number == 0 && v3_distance(middle, centre) < reach_m) {
                *number = ++grid->tile_count;
            }
        }
    }
}

/* It reaches as far as the marshal lets a car go, give or take half a tile. */
static OffRoadGrid lay_tiles(Arena *arena, const Road *road, const HeightField *land) {
    OffRoadGrid grid = {
        .low_x_m = land->low_x_m,
        .low_z_m = land->low_z_m,
        .tile_columns = 1 + (int)((float)land->columns * land->cell_m / TILE_M),
        .tile_rows = 1 + (int)((float)land->rows * land->cell_m / TILE_M),
    };
    grid.tile_numbers = ARENA_ARRAY(arena, int, grid.tile_columns *grid.tile_rows);
    for (int i = 0; i < road->count; i += TILING_SAMPLES) {
        const RoadSample *sample = &road->samples[i];
        want_tiles_round(&grid, sample->centre, sample->half_width_m + PROGRESS_LOST_BESIDE_M);
    }
    grid.tiles = ARENA_ARRAY(arena, OffRoadTile, grid.tile_count);
    return grid;
}

static float rise_m(const HeightField *land, Vec3 point, float x_m, float z_m) {
    return height_field_height_m(land, point.x + x_m, point.z + z_m) - point.y;
}

/* Land that no car may go near. Shallow water is only a slow surface. */
static bool is_deadly(const Track *track, Vec3 point, float grade) {
    return grade > CLIFF_GRADE || water_depth_m(&track->water, point) > WATER_DEEP_M ||
           !height_field_covers(&track->terrain.levels[0], point.x, point.z);
}

/* The lowest modelled floor over a point of the land, unless it is a module to pass under. */
static MeshFloor floor_over(const Track *track, Vec3 point) {
    const MeshGround *modelled = &track->modelled;
    MeshFloor floor = mesh_ground_floor(modelled, v3(point.x, -INFINITY, point.z));
    float rise_m =
        floor.height_m - height_field_height_m(&track->terrain.levels[0], point.x, point.z);
    return rise_m > 0 && (modelled->is_land || rise_m < ROAD_LEAST_HEADROOM_M) ? floor
                                                                               : (MeshFloor){0};
}

/* The land, with what is modelled on it. */
static HeightField standing_ground(Arena *arena, const Track *track) {
    if (track->modelled.count == 0) {
        return track->terrain.levels[0];
    }
    HeightField land = grid_copy(arena, &track->terrain.levels[0]);
    for (int i = 0; i < grid_count(&land); i++) {
        MeshFloor floor =
            floor_over(track, height_field_point(&land, i % land.columns, i / land.columns));
        land.heights_m[i] = floor.facet ? floor.height_m : land.heights_m[i];
    }
    return land;
}

static int surface_at(const Track *track, Vec3 point) {
    const Facet *facet = track->modelled.count > 0 ? floor_over(track, point).facet : NULL;
    return facet ? facet->surface : terrain_surface_at(&track->terrain, point.x, point.z);
}

static OffRoadCell survey_land(const Track *track, const HeightField *land, Vec3 point) {
    const float step_m = OFF_ROAD_CELL_M;
    point.y = height_field_height_m(land, point.x, point.z);
    float east_m = rise_m(land, point, step_m, 0), west_m = rise_m(land, point, -step_m, 0);
    float south_m = rise_m(land, point, 0, step_m), north_m = rise_m(land, point, 0, -step_m);
    float grade_x = (east_m - west_m) / (2 * step_m);
    float grade_z = (south_m - north_m) / (2 * step_m);
    float bump_m = greater(fabsf(east_m + west_m), fabsf(south_m + north_m)) / 2;

    /* The steeper side of a step has this much more than the mean grade. */
    float steepest = sqrtf(square(grade_x) + square(grade_z)) + bump_m / step_m;
    return (OffRoadCell){
        .room = is_deadly(track, point, steepest) ? ROOM_CLIFF : ROOM_OPEN,
        .grade_x = counted(grade_x, OFF_ROAD_GRADE_UNIT),
        .grade_z = counted(grade_z, OFF_ROAD_GRADE_UNIT),
        .bump = counted(bump_m, OFF_ROAD_LENGTH_UNIT_M),
        .surface = (uint8_t)water_surface_at(&track->water, point, surface_at(track, point)),
    };
}

typedef struct {
    const Track *track;
    HeightField land;
} Site;

typedef void CellWork(const OffRoadGrid *grid, const Site *site, GridSpot spot);

static void for_each_cell(const OffRoadGrid *grid, const Site *site, CellWork *work) {
    const int side = OFF_ROAD_TILE_CELLS;
    for (int tile = 0; tile < grid->tile_columns * grid->tile_rows; tile++) {
        for (int i = 0; grid->tile_numbers[tile] && i < side * side; i++) {
            work(grid, site,
                 (GridSpot){tile % grid->tile_columns * side + i % side,
                            tile / grid->tile_columns * side + i / side});
        }
    }
}

static void survey_cell(const OffRoadGrid *grid, const Site *site, GridSpot spot) {
    *off_road_cell(grid, spot) = survey_land(site->track, &site->land, off_road_point(grid, spot));
}

/* Lays the sample's road and verges if it is on land, or else bars where its deck is too low. */
static void lay_road(const OffRoadGrid *grid, const HeightField *land, const RoadSample *sample) {
    bool bridged = sample->support == ROAD_ON_BRIDGE;
    Vec3 grade =
        v3_add_scaled(v3_scale(sample->forward, sample->grade), sample->left, sample->bank);
    int steps = (int)((sample->half_width_m + ROAD_VERGE_M / 2) / HALF_CELL_M);
    for (int step = -steps; step <= steps; step++) {
        Vec3 point = road_point(sample, (float)step * HALF_CELL_M);
        OffRoadCell *cell = off_road_cell(grid, off_road_spot(grid, point));
        if (cell && !bridged) {
            *cell =
                (OffRoadCell){ROOM_OPEN, counted(grade.x, OFF_ROAD_GRADE_UNIT),
                              counted(grade.z, OFF_ROAD_GRADE_UNIT), 0, (uint8_t)sample->surface};
        } else if (cell && (cell->room == ROOM_CLIFF || rise_m(land, point, 0, 0) > -HEADROOM_M)) {
            cell->room = ROOM_UNDER_DECK;
        }
    }
}

static void limit_room(OffRoadCell *cell, float room_m) {
    int8_t room = counted(room_m, OFF_ROAD_LENGTH_UNIT_M);
    if (cell && room < cell->room) {
        cell->room = room;
    }
}

static void spread_cliff(const OffRoadGrid *grid, const Site *site, GridSpot spot) {
    (void)site;
    if (off_road_cell(grid, spot)->room != ROOM_CLIFF) {
        return;
    }
    for (int row = -CLIFF_SPREAD_CELLS; row <= CLIFF_SPREAD_CELLS; row++) {
        for (int column = -CLIFF_SPREAD_CELLS; column <= CLIFF_SPREAD_CELLS; column++) {
            float away_m = OFF_ROAD_CELL_M * sqrtf((float)(row * row + column * column));
            limit_room(off_road_cell(grid, (GridSpot){spot.column + column, spot.row + row}),
                       away_m - CLIFF_REACH_M);
        }
    }
}

/* Makes a barred cell's room a distance like any other, so that it blends with its neighbours'. */
static void settle_room(const OffRoadGrid *grid, const Site *site, GridSpot spot) {
    (void)site;
    OffRoadCell *cell = off_road_cell(grid, spot);
    if (cell->room < ROOM_LEAST) {
        cell->room = counted(-CLIFF_REACH_M, OFF_ROAD_LENGTH_UNIT_M);
    }
}

static void stamp_footprint(const OffRoadGrid *grid, const Footprint *footprint) {
    Vec3 reach = v3(OFF_ROAD_MOST_ROOM_M, 0, OFF_ROAD_MOST_ROOM_M);
    GridSpot low = off_road_spot(grid, v3_sub(footprint->bounds.low, reach));
    GridSpot high = off_road_spot(grid, v3_add(footprint->bounds.high, reach));
    for (GridSpot spot = low; spot.row <= high.row; spot.row++) {
        for (spot.column = low.column; spot.column <= high.column; spot.column++) {
            OffRoadCell *cell = off_road_cell(grid, spot);
            if (cell) {
                limit_room(cell, footprint_distance_m(footprint, off_road_point(grid, spot)));
            }
        }
    }
}

static void stamp_solids(const OffRoadGrid *grid, const Site *site, const ModelHulls *hulls) {
    const Track *track = site->track;
    Arena scratch = {0};
    for (int i = 0; i < track->prop_count; i++) {
        const Prop *prop = &track->props[i];
        ModelHulls fixed = track_physics_fixed_hulls(prop, hulls);
        for (int j = 0; j < fixed.count; j++) {
            Footprint footprint;
            if (footprint_of(&scratch, &fixed.hulls[j], prop->transform, &site->land, &footprint)) {
                stamp_footprint(grid, &footprint);
            }
        }
    }
    arena_free(&scratch);
}

/* A wall's triangle is a hull with two faces, back to back. */
static void stamp_walls(const OffRoadGrid *grid, const Site *site) {
    Arena scratch = {0};
    for (int i = 0; i < site->track->modelled.count; i++) {
        Facet facet = site->track->modelled.facets[i];
        Hull hull = {facet.corners, (int[]){0, 1, 2, 2, 1, 0}, (int[]){0, 3, 6}, 3, 2};
        Footprint footprint;
        if (!facet.floor &&
            footprint_of(&scratch, &hull, glms_mat4_identity(), &site->land, &footprint)) {
            stamp_footprint(grid, &footprint);
        }
    }
    arena_free(&scratch);
}

OffRoadGrid off_road_bake(Arena *arena, const Track *track, const ModelHulls *hulls) {
    Arena scratch = {0};
    Site site = {track, standing_ground(&scratch, track)};
    OffRoadGrid grid = lay_tiles(arena, &track->road, &site.land);
    for_each_cell(&grid, &site, survey_cell);
    for (int i = 0; i < track->road.count; i++) {
        lay_road(&grid, &site.land, &track->road.samples[i]);
    }
    for_each_cell(&grid, &site, spread_cliff);
    for_each_cell(&grid, &site, settle_room);
    stamp_solids(&grid, &site, hulls);
    stamp_walls(&grid, &site);
    arena_free(&scratch);
    return grid;
}

static uint64_t hash_water(const Water *water, uint64_t hash) {
    for (int i = 0; i < water->count; i++) {
        const WaterSheet *sheet = &water->sheets[i];
        Vec3 extent[] = {sheet->middle, sheet->along,
                         v3(sheet->half_width_m, sheet->half_length_m, (float)water->surface)};
        hash = hash_bulk(hash, extent, sizeof extent);
    }
    return hash;
}

uint64_t off_road_hash(const Track *track, const ModelHulls *hulls, uint64_t hash) {
    const Terrain *terrain = &track->terrain;
    const HeightField *land = &terrain->levels[0];
    size_t vertices = (size_t)land->columns * (size_t)land->rows;
    float frame[] = {land->low_x_m, land->low_z_m, land->cell_m, (float)land->columns,
                     PROGRESS_LOST_BESIDE_M};
    hash = hash_bulk(hash, frame, sizeof frame);
    hash = hash_bulk(hash, land->heights_m, vertices * sizeof(float));
    hash = hash_bulk(hash, terrain->mixes, vertices * sizeof(TerrainMix));
    hash = hash_bulk(hash, terrain->layer_surfaces, sizeof terrain->layer_surfaces);
    hash = hash_bulk(hash, track->road.samples, (size_t)track->road.count * sizeof(RoadSample));
    hash = hash_water(&track->water, hash);
    for (int i = 0; i < track->modelled.count; i++) {
        const Facet *facet = &track->modelled.facets[i];
        hash = hash_bulk(hash + (uint64_t)facet->surface, facet->corners, sizeof facet->corners);
    }
    for (int i = 0; i < track->prop_count; i++) {
        const Prop *prop = &track->props[i];
        ModelHulls fixed = track_physics_fixed_hulls(prop, hulls);
        for (int j = 0; j < fixed.count; j++) {
            const Hull *hull = &fixed.hulls[j];
            hash = hash_bulk(hash, &prop->transform, sizeof prop->transform);
            hash = hash_bulk(hash, hull->corners, (size_t)hull->corner_count * sizeof(Vec3));
        }
    }
    return hash;
}
