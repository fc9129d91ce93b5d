/* box_grid.h: finds things by their bounds, through a flat grid of square cells.
 *
 * It answers small, local questions several times faster than a tree, and takes no time to build.
 * What lies beyond the grid is filed in the cells of its border. */
#pragma once

#include "core/arena.h"
#include "core/four.h"

#include <string.h>

#define GRID_MOST_SIFTED 64

typedef struct {
    const Box *boxes;   /* of each item */
    int *entries;       /* each is an item */
    int *first_entries; /* of each cell, and one more for the end of the last */
    int columns;
    int rows;
    float low_x_m;
    float low_z_m;
    float cells_per_m;
} BoxGrid;

typedef struct {
    const int *first;
    const int *end;
} GridCell;

typedef void GridVisit(void *context, int item);

/* An item is an index into `boxes`, which are copied. Only the x and z of `extent` count. */
BoxGrid box_grid_create(Arena *arena, Box extent, const Box *boxes, int count);

static inline int box_grid_column(const BoxGrid *grid, float x_m) {
    return (int)clamp((x_m - grid->low_x_m) * grid->cells_per_m, 0, (float)(grid->columns - 1));
}

static inline int box_grid_row(const BoxGrid *grid, float z_m) {
    return (int)clamp((z_m - grid->low_z_m) * grid->cells_per_m, 0, (float)(grid->rows - 1));
}

static inline GridCell box_grid_cell(const BoxGrid *grid, int column, int row) {
    const int *first = &grid->first_entries[row * grid->columns + column];
    GridCell cell = {&grid->entries[first[0]], &grid->entries[first[1]]};
    return cell;
}

/* It holds all that lies over or under the point, and some of what is near. */
static inline GridCell box_grid_cell_at(const BoxGrid *grid, Vec3 point) {
    return box_grid_cell(grid, box_grid_column(grid, point.x), box_grid_row(grid, point.z));
}

/* Takes entries from the front of a cell, and lists those that overlap the box. A cell on a road
 * has a score of them, and a branch for each would be guessed wrongly too often. */
static inline int box_grid_sift(const BoxGrid *grid, GridCell *cell, const Box *box,
                                int out[GRID_MOST_SIFTED]) {
    Four high = {box->high.x, box->high.y, box->high.z, INFINITY};
    Four low = {-INFINITY, box->low.x, box->low.y, box->low.z};
    const int *end = cell->first + int_min((int)(cell->end - cell->first), GRID_MOST_SIFTED);
    int count = 0;
    for (const int *entry = cell->first; entry < end; entry++) {
        /* The first four of its six numbers, and the last four. */
        const char *bounds = (const char *)&grid->boxes[*entry];
        Four front;
        Four back;
        memcpy(&front, bounds, sizeof front);
        memcpy(&back, bounds + sizeof(Box) - sizeof back, sizeof back);
        out[count] = *entry;
        count += four_all((front <= high) & (low <= back));
    }
    cell->first = end;
    return count;
}

/* Visits, once each, the items whose bounds overlap the box. It is inline so that a wheel's
 * visitor can be too. */
static inline void box_grid_visit(const BoxGrid *grid, Box box, GridVisit *visit, void *context) {
    int low_column = box_grid_column(grid, box.low.x);
    int high_column = box_grid_column(grid, box.high.x);
    int low_row = box_grid_row(grid, box.low.z);
    int high_row = box_grid_row(grid, box.high.z);
    for (int row = low_row; row <= high_row; row++) {
        for (int column = low_column; column <= high_column; column++) {
            GridCell cell = box_grid_cell(grid, column, row);
            while (cell.first < cell.end) {
                int found[GRID_MOST_SIFTED];
                int count = box_grid_sift(grid, &cell, &box, found);
                for (int i = 0; i < count; i++) {
                    /* An item in several cells is visited from the first of them in the range. */
                    Vec3 low = grid->boxes[found[i]].low;
                    if ((row == low_row || row == box_grid_row(grid, low.z)) &&
                        (column == low_column || column == box_grid_column(grid, low.x))) {
                        visit(context, found[i]);
                    }
                }
            }
        }
    }
}
