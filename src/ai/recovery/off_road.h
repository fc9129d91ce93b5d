/* off_road.h: a grid of the ground near the road: how it slopes, and how much room there is.
 *
 * It holds for any car. It has one level, the ground's: under a bridge it tells of the land there,
 * and the deck is known from the road. Only tiles near the road are kept. */
#pragma once

#include "core/bytes.h"
#include "sim/prop_hulls.h"

/* Raise it whenever the same track would give another grid. */
#define OFF_ROAD_VERSION 1

#define OFF_ROAD_CELL_M 1.5f
#define OFF_ROAD_TILE_CELLS 16

/* What one count of a cell's fields stands for. */
#define OFF_ROAD_LENGTH_UNIT_M 0.03125f
#define OFF_ROAD_GRADE_UNIT 0.01f

#define OFF_ROAD_MOST_ROOM_M (INT8_MAX * OFF_ROAD_LENGTH_UNIT_M)

typedef struct {
    int8_t room;    /* from its middle to the nearest solid or cliff; negative within one */
    int8_t grade_x; /* rise for each metre along that axis */
    int8_t grade_z;
    int8_t bump; /* how far it stands above or below the ground round it, as at a step or ditch */
    uint8_t surface;
} OffRoadCell;

typedef struct {
    OffRoadCell cells[OFF_ROAD_TILE_CELLS][OFF_ROAD_TILE_CELLS];
} OffRoadTile;

typedef struct {
    int column; /* along +X */
    int row;    /* along +Z */
} GridSpot;

typedef struct {
    float low_x_m; /* the middle of the first cell */
    float low_z_m;
    int tile_columns;
    int tile_rows;
    int *tile_numbers; /* row after row: counted from 1, or 0 where there is none */
    OffRoadTile *tiles;
    int tile_count;
} OffRoadGrid;

OffRoadGrid off_road_bake(Arena *arena, const Track *track, const ModelHulls *hulls);

/* Continues `hash` with all that baking reads. */
uint64_t off_road_hash(const Track *track, const ModelHulls *hulls, uint64_t hash);

void off_road_write(const OffRoadGrid *grid, ByteWriter *writer);
bool off_road_read(Arena *arena, ByteReader *reader, OffRoadGrid *out);

/* The cell whose middle is nearest. */
static inline GridSpot off_road_spot(const OffRoadGrid *grid, Vec3 point) {
    return (GridSpot){(int)floorf((point.x - grid->low_x_m) / OFF_ROAD_CELL_M + 0.5f),
                      (int)floorf((point.z - grid->low_z_m) / OFF_ROAD_CELL_M + 0.5f)};
}

/* A cell's middle, at a height of zero. */
static inline Vec3 off_road_point(const OffRoadGrid *grid, GridSpot spot) {
    return v3(grid->low_x_m + (float)spot.column * OFF_ROAD_CELL_M, 0,
              grid->low_z_m + (float)spot.row * OFF_ROAD_CELL_M);
}

/* Null beyond the grid. */
static inline OffRoadCell *off_road_cell(const OffRoadGrid *grid, GridSpot spot) {
    const int side = OFF_ROAD_TILE_CELLS;
    if (spot.column < 0 || spot.row < 0 || spot.column >= grid->tile_columns * side ||
        spot.row >= grid->tile_rows * side) {
        return NULL;
    }
    int number = grid->tile_numbers[spot.row / side * grid->tile_columns + spot.column / side];
    return number ? &grid->tiles[number - 1].cells[spot.row % side][spot.column % side] : NULL;
}

/* Blended between cells. There is none beyond the grid. */
float off_road_room_m(const OffRoadGrid *grid, Vec3 point);
