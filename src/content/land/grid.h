/* grid.h: work on whole height fields, whose "heights" may be any measure of the land. */
#pragma once

#include "content/image.h"
#include "core/height_field.h"

static inline int grid_count(const HeightField *grid) {
    return grid->columns * grid->rows;
}

/* Over the same land, with one value everywhere. */
HeightField grid_like(Arena *arena, const HeightField *grid, float value);
HeightField grid_copy(Arena *arena, const HeightField *grid);

/* Every second vertex. */
HeightField grid_halved(Arena *arena, const HeightField *fine);

/* Each value becomes the mean of the square that reaches `radius` cells from it, or of as large a
 * one as fits, so that an even slope stays as it is. */
void grid_blur(HeightField *grid, int radius);

/* Lowers values until none exceeds a neighbour's by more than the metres between them. From zeros
 * among large values, that gives the distance to the nearest zero, up to 9% too long. */
void grid_spread_distance(HeightField *grid);

/* The rise for each metre along X and along Z. */
Vec2 grid_gradient(const HeightField *grid, int column, int row);

/* Calls `work` for every row of a grid, on worker threads, and waits. */
void grid_for_each_row(const HeightField *grid, void (*work)(void *context, int row),
                       void *context);

/* The channels, from 0 to 1, of a map whose corner pixels lie on the corners of `bounds`. */
Vec4 map_at(const Image *map, const Box *bounds, Vec3 at);
