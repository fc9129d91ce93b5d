#include "ai/recovery/off_road.h"

#include "core/sanity.h"

static float room_in(const OffRoadGrid *grid, int column, int row) {
    const OffRoadCell *cell = off_road_cell(grid, (GridSpot){column, row});
    return cell ? (float)cell->room : 0;
}

float off_road_room_m(const OffRoadGrid *grid, Vec3 point) {
    float x = (point.x - grid->low_x_m) / OFF_ROAD_CELL_M;
    float z = (point.z - grid->low_z_m) / OFF_ROAD_CELL_M;
    int column = (int)floorf(x);
    int row = (int)floorf(z);
    float along_x = x - (float)column;
    float first = lerp(room_in(grid, column, row), room_in(grid, column + 1, row), along_x);
    float next = lerp(room_in(grid, column, row + 1), room_in(grid, column + 1, row + 1), along_x);
    return lerp(first, next, z - (float)row) * OFF_ROAD_LENGTH_UNIT_M;
}

void off_road_write(const OffRoadGrid *grid, ByteWriter *writer) {
    bytes_write_float(writer, grid->low_x_m);
    bytes_write_float(writer, grid->low_z_m);
    bytes_write_int(writer, grid->tile_columns);
    bytes_write_int(writer, grid->tile_rows);
    bytes_write_int(writer, grid->tile_count);
    bytes_write(writer, grid->tile_numbers,
                (size_t)grid->tile_columns * (size_t)grid->tile_rows * sizeof(int));
    bytes_write(writer, grid->tiles, (size_t)grid->tile_count * sizeof(OffRoadTile));
}

static bool is_sound(const OffRoadGrid *grid) {
    bool sound = IS_SANE(grid->low_x_m) && IS_SANE(grid->low_z_m);
    for (int i = 0; i < grid->tile_columns * grid->tile_rows; i++) {
        sound &= grid->tile_numbers[i] >= 0 && grid->tile_numbers[i] <= grid->tile_count;
    }
    const OffRoadCell *cells = (const OffRoadCell *)grid->tiles;
    for (int i = 0; i < grid->tile_count * OFF_ROAD_TILE_CELLS * OFF_ROAD_TILE_CELLS; i++) {
        sound &= cells[i].surface < MAX_SURFACES;
    }
    return sound;
}

bool off_road_read(Arena *arena, ByteReader *reader, OffRoadGrid *out) {
    OffRoadGrid grid = {.low_x_m = bytes_read_float(reader)};
    grid.low_z_m = bytes_read_float(reader);
    grid.tile_columns = bytes_read_int(reader);
    grid.tile_rows = bytes_read_int(reader);
    grid.tile_count = bytes_read_int(reader);
    if (grid.tile_columns <= 0 || grid.tile_rows <= 0 || grid.tile_count < 0) {
        return false;
    }
    size_t places = (size_t)grid.tile_columns * (size_t)grid.tile_rows;
    const void *numbers = bytes_read(reader, places, sizeof(int));
    const void *tiles = bytes_read(reader, (size_t)grid.tile_count, sizeof(OffRoadTile));
    if (!bytes_read_exactly(reader)) {
        return false;
    }
    grid.tile_numbers = arena_copy(arena, numbers, places * sizeof(int));
    grid.tiles = arena_copy(arena, tiles, (size_t)grid.tile_count * sizeof(OffRoadTile));
    if (!is_sound(&grid)) {
        return false;
    }
    *out = grid;
    return true;
}
