#include "core/box_grid.h"

#define LEAST_CELL_M 2.0f
#define MOST_CELLS 1024 /* along a side */

/* Many huge boxes would each be filed in every cell, so cells grow until they are within this. */
#define SPARE_ENTRIES 4e6
#define ENTRIES_PER_BOX 8.0

typedef struct {
    int low_column, low_row;
    int high_column, high_row;
} CellRange;

static CellRange cells_under(const BoxGrid *grid, Box box) {
    return (CellRange){box_grid_column(grid, box.low.x), box_grid_row(grid, box.low.z),
                       box_grid_column(grid, box.high.x), box_grid_row(grid, box.high.z)};
}

static BoxGrid empty_grid(Box extent, float cell_m) {
    BoxGrid grid = {.low_x_m = extent.low.x, .low_z_m = extent.low.z, .cells_per_m = 1 / cell_m};
    grid.columns = 1 + (int)(box_size(extent).x * grid.cells_per_m);
    grid.rows = 1 + (int)(box_size(extent).z * grid.cells_per_m);
    return grid;
}

static double entries_needed(const BoxGrid *grid, const Box *boxes, int count) {
    double total = 0;
    for (int i = 0; i < count; i++) {
        CellRange range = cells_under(grid, boxes[i]);
        total += (range.high_column - range.low_column + 1) * (range.high_row - range.low_row + 1);
    }
    return total;
}

/* A counting sort: without entries to fill it counts, and with them it counts back down. */
static void file_boxes(BoxGrid *grid, const Box *boxes, int count) {
    for (int i = 0; i < count; i++) {
        CellRange range = cells_under(grid, boxes[i]);
        for (int row = range.low_row; row <= range.high_row; row++) {
            for (int column = range.low_column; column <= range.high_column; column++) {
                int *first = &grid->first_entries[row * grid->columns + column];
                if (grid->entries) {
                    grid->entries[--*first] = i;
                } else {
                    ++*first;
                }
            }
        }
    }
}

BoxGrid box_grid_create(Arena *arena, Box extent, const Box *boxes, int count) {
    Vec3 size = box_size(extent);
    float cell_m = greater(LEAST_CELL_M, greater(size.x, size.z) / MOST_CELLS);
    BoxGrid grid = empty_grid(extent, cell_m);
    while (entries_needed(&grid, boxes, count) > SPARE_ENTRIES + ENTRIES_PER_BOX * count) {
        cell_m *= 2;
        grid = empty_grid(extent, cell_m);
    }

    int cells = grid.columns * grid.rows;
    grid.first_entries = ARENA_ARRAY(arena, int, cells + 1);
    file_boxes(&grid, boxes, count);
    for (int cell = 1; cell <= cells; cell++) {
        grid.first_entries[cell] += grid.first_entries[cell - 1];
    }
    grid.boxes = arena_copy(arena, boxes, (size_t)count * sizeof *boxes);
    grid.entries = ARENA_ARRAY(arena, int, grid.first_entries[cells]);
    file_boxes(&grid, boxes, count);
    return grid;
}
