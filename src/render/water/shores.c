#include "render/water/shores.h"

/* Of the finest level. A coarser one that is drawn in its place may be wet this much further. */
#define PATCH_CELLS 16
#define MARGIN_CELLS 8

#define BANDS 32 /* of the view's rows */

static float lowest_m(const HeightField *land, int column, int row) {
    float lowest = INFINITY;
    for (int down = row; down <= row + PATCH_CELLS && down < land->rows; down++) {
        for (int across = column; across <= column + PATCH_CELLS && across < land->columns;
             across++) {
            lowest = lesser(lowest, *height_field_vertex(land, across, down));
        }
    }
    return lowest;
}

static float highest_level_m(const Water *water) {
    float level_m = WATER_NONE_M;
    for (int i = 0; i < water->count; i++) {
        level_m = greater(level_m, water->sheets[i].level_m);
    }
    return level_m;
}

/* What lies beyond the border is unknown, so the patches along it count as wet. */
Shores shores_find(Arena *arena, const Track *track) {
    Shores shores = {.track = track};
    if (track->water.count == 0) {
        return shores;
    }
    const HeightField *land = &track->terrain.levels[0];
    float level_m = highest_level_m(&track->water);
    int most = (land->columns / PATCH_CELLS + 1) * (land->rows / PATCH_CELLS + 1);
    shores.patches = ARENA_ARRAY(arena, Box, most);
    for (int row = 0; row < land->rows - 1; row += PATCH_CELLS) {
        for (int column = 0; column < land->columns - 1; column += PATCH_CELLS) {
            bool on_border = row == 0 || column == 0 || row + PATCH_CELLS >= land->rows - 1 ||
                             column + PATCH_CELLS >= land->columns - 1;
            if (on_border || lowest_m(land, column, row) < level_m) {
                Vec3 corner = height_field_point(land, column, row);
                corner.y = level_m;
                Vec3 cell = v3(land->cell_m, 0, land->cell_m);
                shores.patches[shores.count++] =
                    (Box){v3_add_scaled(corner, cell, -MARGIN_CELLS),
                          v3_add_scaled(corner, cell, PATCH_CELLS + MARGIN_CELLS)};
            }
        }
    }
    return shores;
}

/* Over the ground. */
static float nearest_m(const Shores *shores, Vec3 eye) {
    float nearest_m2 = INFINITY;
    for (int i = 0; i < shores->count; i++) {
        const Box *patch = &shores->patches[i];
        nearest_m2 =
            lesser(nearest_m2, square(eye.x - clamp(eye.x, patch->low.x, patch->high.x)) +
                                   square(eye.z - clamp(eye.z, patch->low.z, patch->high.z)));
    }
    return sqrtf(nearest_m2);
}

/* Whether both ends of a row look down more steeply than a slope. Such lines of sight make a convex
 * cone, so then all between them do. `up` is from -1 to 1. */
static bool looks_below(const Viewpoint *viewpoint, float up, float slope) {
    const Axes *axes = &viewpoint->axes;
    Vec3 middle = v3_add_scaled(axes->forward, axes->up, up * viewpoint->half_size.y);
    for (int side = -1; side <= 1; side += 2) {
        Vec3 sight = v3_add_scaled(middle, axes->left, (float)side * viewpoint->half_size.x);
        if (-sight.y <= slope * v3_length(v3_flat(sight))) {
            return false;
        }
    }
    return true;
}

int shores_dry_rows(const Shores *shores, const Viewpoint *viewpoint) {
    const Water *water = &shores->track->water;
    const HeightField *land = &shores->track->terrain.levels[0];
    Vec3 eye = viewpoint->eye;
    if (viewpoint->orthographic || !height_field_covers(land, eye.x, eye.z)) {
        return 0;
    }
    float height_m = 0;
    for (int i = 0; i < water->count; i++) {
        height_m = greater(height_m, eye.y - water->sheets[i].level_m);
    }
    float slope = height_m / greater(nearest_m(shores, eye), FLT_EPSILON);
    int band = 0;
    while (band <= BANDS && looks_below(viewpoint, 2 * (float)band / BANDS - 1, slope)) {
        band++;
    }

    /* The last band that was found is left as a margin. */
    return int_max(band - 2, 0) * viewpoint->size.height / BANDS;
}
