#include "content/land/grid.h"

#include "core/jobs.h"

typedef struct {
    void (*work)(void *context, int row);
    void *context;
} RowJob;

HeightField grid_like(Arena *arena, const HeightField *grid, float value) {
    HeightField like = *grid;
    like.heights_m = ARENA_ARRAY(arena, float, grid_count(grid));
    for (int i = 0; i < grid_count(grid); i++) {
        like.heights_m[i] = value;
    }
    return like;
}

HeightField grid_copy(Arena *arena, const HeightField *grid) {
    HeightField copy = *grid;
    copy.heights_m = arena_copy(arena, grid->heights_m, (size_t)grid_count(grid) * sizeof(float));
    return copy;
}

HeightField grid_halved(Arena *arena, const HeightField *fine) {
    HeightField coarse = *fine;
    coarse.columns = fine->columns / 2 + 1;
    coarse.rows = fine->rows / 2 + 1;
    coarse.cell_m = fine->cell_m * 2;
    coarse.heights_m = ARENA_ARRAY(arena, float, grid_count(&coarse));
    for (int row = 0; row < coarse.rows; row++) {
        for (int column = 0; column < coarse.columns; column++) {
            *height_field_vertex(&coarse, column, row) =
                *height_field_vertex(fine, column * 2, row * 2);
        }
    }
    return coarse;
}

/* `sums` has room for one more than the count. */
static void blur_line(float *values, int count, ptrdiff_t stride, int radius, double *sums) {
    for (int i = 0; i < count; i++) {
        sums[i + 1] = sums[i] + values[i * stride];
    }
    for (int i = 0; i < count; i++) {
        int reach = int_min(radius, int_min(i, count - 1 - i));
        values[i * stride] =
            (float)(sums[i + reach + 1] - sums[i - reach]) / (float)(2 * reach + 1);
    }
}

void grid_blur(HeightField *grid, int radius) {
    Arena scratch = {0};
    double *sums = ARENA_ARRAY(&scratch, double, int_max(grid->columns, grid->rows) + 1);
    for (int row = 0; row < grid->rows; row++) {
        blur_line(height_field_vertex(grid, 0, row), grid->columns, 1, radius, sums);
    }
    for (int column = 0; column < grid->columns; column++) {
        blur_line(height_field_vertex(grid, column, 0), grid->rows, grid->columns, radius, sums);
    }
    arena_free(&scratch);
}

/* One sweep, forwards or backwards, that takes from the neighbours already passed. */
static void sweep_distance(HeightField *grid, int step) {
    float diagonal_m = grid->cell_m * sqrtf(2);
    for (int i = 0; i < grid->rows; i++) {
        int row = step > 0 ? i : grid->rows - 1 - i;
        float *line = height_field_vertex(grid, 0, row);
        const float *passed = height_field_vertex(grid, 0, i > 0 ? row - step : row);
        for (int j = 0; j < grid->columns; j++) {
            int column = step > 0 ? j : grid->columns - 1 - j;
            int behind = j > 0 ? column - step : column;
            int ahead = j < grid->columns - 1 ? column + step : column;
            float straight = lesser(line[behind], passed[column]) + grid->cell_m;
            float slanting = lesser(passed[behind], passed[ahead]) + diagonal_m;
            line[column] = lesser(line[column], lesser(straight, slanting));
        }
    }
}

void grid_spread_distance(HeightField *grid) {
    sweep_distance(grid, 1);
    sweep_distance(grid, -1);
}

Vec2 grid_gradient(const HeightField *grid, int column, int row) {
    int west = int_max(column - 1, 0);
    int east = int_min(column + 1, grid->columns - 1);
    int north = int_max(row - 1, 0);
    int south = int_min(row + 1, grid->rows - 1);
    float rise_x = *height_field_vertex(grid, east, row) - *height_field_vertex(grid, west, row);
    float rise_z =
        *height_field_vertex(grid, column, south) - *height_field_vertex(grid, column, north);
    return v2(rise_x / ((float)(east - west) * grid->cell_m),
              rise_z / ((float)(south - north) * grid->cell_m));
}

static bool work_on_row(void *context, int row, Error *error) {
    (void)error;
    const RowJob *job = context;
    job->work(job->context, row);
    return true;
}

void grid_for_each_row(const HeightField *grid, void (*work)(void *context, int row),
                       void *context) {
    Arena scratch = {0};
    Error never;
    jobs_finish(jobs_start(&scratch, grid->rows, work_on_row, &(RowJob){work, context}), &never);
    arena_free(&scratch);
}

Vec4 map_at(const Image *map, const Box *bounds, Vec3 at) {
    float x = ramp(bounds->low.x, bounds->high.x, at.x) * (float)(map->width - 1);
    float y = ramp(bounds->low.z, bounds->high.z, at.z) * (float)(map->height - 1);
    int left = (int)x;
    int top = (int)y;
    int right = int_min(left + 1, map->width - 1);
    int bottom = int_min(top + 1, map->height - 1);

    Vec4 channels;
    for (int i = 0; i < IMAGE_CHANNELS; i++) {
        float upper =
            lerp(image_texel(map, left, top)[i], image_texel(map, right, top)[i], x - (float)left);
        float lower = lerp(image_texel(map, left, bottom)[i], image_texel(map, right, bottom)[i],
                           x - (float)left);
        channels.raw[i] = lerp(upper, lower, y - (float)top) / UINT8_MAX;
    }
    return channels;
}
