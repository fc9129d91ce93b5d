#include "content/terrain_land.h"

#include "content/land/grid.h"

#include <stb_perlin.h>

#define CELL_MULTIPLE (TERRAIN_PATCH_CELLS << (TERRAIN_LEVELS - 1))
#define MOST_CELLS 2048
#define FINEST_CELL_M 1.0f
#define USUAL_CELL_M 2.0f

#define WIDEST_TERRACE_CELLS 16

#define MARGIN_M 320.0f
#define GUIDE_STRIDE 8 /* cells between the places where the road's height is worked out */
#define MOST_GUIDE_SAMPLES 600
#define GUIDE_SOFTENING_M 15.0f

#define HILLS_START_M 14.0f
#define HILLS_FULL_M 260.0f
#define HILLS_HEIGHT_M 55.0f
#define HILLS_LENGTH_M 230.0f
#define HILLS_OCTAVES 5
#define HUMMOCKS_FULL_M 50.0f
#define HUMMOCKS_HEIGHT_M 2.0f
#define HUMMOCKS_LENGTH_M 34.0f

static int vertices_across(float size_m, float cell_m) {
    const float rounding = 0.001f;
    int blocks = (int)ceilf(size_m / cell_m / CELL_MULTIPLE - rounding);
    return int_max(blocks, 1) * CELL_MULTIPLE + 1;
}

/* A grid over `bounds`, and as much more as makes its cells divide into every level's patches. */
static HeightField grid_over(Arena *arena, Box bounds, float cell_m) {
    Vec3 size = box_size(bounds);
    HeightField field = {.cell_m = greater(cell_m, greater(size.x, size.z) / MOST_CELLS)};
    field.columns = vertices_across(size.x, field.cell_m);
    field.rows = vertices_across(size.z, field.cell_m);
    field.low_x_m = box_centre(bounds).x - (float)(field.columns - 1) * field.cell_m / 2;
    field.low_z_m = box_centre(bounds).z - (float)(field.rows - 1) * field.cell_m / 2;
    field.heights_m = ARENA_ARRAY(arena, float, field.columns *field.rows);
    return field;
}

/* From 0 to 1, at a share of the way across and down the image. */
static float grey_at(const GreyImage *image, float across, float down) {
    float x = across * (float)(image->width - 1);
    float y = down * (float)(image->height - 1);
    int left = (int)x;
    int right = int_min(left + 1, image->width - 1);
    const uint16_t *top = &image->values[(size_t)y * (size_t)image->width];
    const uint16_t *bottom = (int)y + 1 < image->height ? top + image->width : top;

    float upper = lerp(top[left], top[right], x - (float)left);
    float lower = lerp(bottom[left], bottom[right], x - (float)left);
    return lerp(upper, lower, y - floorf(y)) / UINT16_MAX;
}

static bool has_eight_bits(const GreyImage *image) {
    const int stretch = UINT16_MAX / UINT8_MAX;
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        if (image->values[i] % stretch != 0) {
            return false;
        }
    }
    return true;
}

/* Finds a smooth land that would round to the same steps: blurs of falling width, each held to
 * within half a step of what was given. */
static void smooth_terraces(HeightField *land, float step_m) {
    Arena scratch = {0};
    HeightField given = grid_copy(&scratch, land);
    for (int radius = WIDEST_TERRACE_CELLS; radius > 0; radius = radius * 2 / 3) {
        grid_blur(land, radius);
        for (int i = 0; i < grid_count(land); i++) {
            land->heights_m[i] = move_towards(given.heights_m[i], land->heights_m[i], step_m / 2);
        }
    }
    arena_free(&scratch);
}

HeightField land_from_height_map(Arena *arena, const HeightMap *map) {
    Box bounds = map->bounds;
    float pixel_m = lesser(box_size(bounds).x / (float)int_max(map->image.width - 1, 1),
                           box_size(bounds).z / (float)int_max(map->image.height - 1, 1));
    HeightField land = grid_over(arena, bounds, clamp(pixel_m, FINEST_CELL_M, USUAL_CELL_M));
    for (int row = 0; row < land.rows; row++) {
        for (int column = 0; column < land.columns; column++) {
            Vec3 at = height_field_point(&land, column, row);
            float grey = grey_at(&map->image, ramp(bounds.low.x, bounds.high.x, at.x),
                                 ramp(bounds.low.z, bounds.high.z, at.z));
            *height_field_vertex(&land, column, row) = lerp(bounds.low.y, bounds.high.y, grey);
        }
    }
    if (has_eight_bits(&map->image)) {
        smooth_terraces(&land, box_size(bounds).y / UINT8_MAX);
    }
    return land;
}

/* Coarse grids of the road's height, spread over the land, and of the distance to the road. */
typedef struct {
    HeightField height;
    HeightField distance;
} RoadGuide;

static void guide_vertex(RoadGuide *guide, const Road *road, int column, int row) {
    Vec3 at = height_field_point(&guide->height, column, row);
    int stride = int_max(GUIDE_STRIDE, road->count / MOST_GUIDE_SAMPLES);
    float nearest_m2 = INFINITY;
    float weights = 0;
    float weighted_m = 0;
    for (int i = 0; i < road->count; i += stride) {
        Vec3 centre = road->samples[i].centre;
        float distance_m2 = square(centre.x - at.x) + square(centre.z - at.z);
        float weight = 1 / square(distance_m2 + square(GUIDE_SOFTENING_M));
        nearest_m2 = lesser(nearest_m2, distance_m2);
        weights += weight;
        weighted_m += weight * centre.y;
    }
    *height_field_vertex(&guide->height, column, row) = weighted_m / weights;
    *height_field_vertex(&guide->distance, column, row) = sqrtf(nearest_m2);
}

static RoadGuide guide_for(Arena *arena, const HeightField *land, const Road *road) {
    HeightField grid = *land;
    grid.columns = land->columns / GUIDE_STRIDE + 1;
    grid.rows = land->rows / GUIDE_STRIDE + 1;
    grid.cell_m = land->cell_m * GUIDE_STRIDE;

    RoadGuide guide = {grid, grid};
    guide.height.heights_m = ARENA_ARRAY(arena, float, grid.columns *grid.rows);
    guide.distance.heights_m = ARENA_ARRAY(arena, float, grid.columns *grid.rows);
    for (int row = 0; row < grid.rows; row++) {
        for (int column = 0; column < grid.columns; column++) {
            guide_vertex(&guide, road, column, row);
        }
    }
    return guide;
}

static float relief_m(Vec3 at, float from_road_m) {
    float ridges = stb_perlin_ridge_noise3(at.x / HILLS_LENGTH_M, 0.5f, at.z / HILLS_LENGTH_M, 2,
                                           0.5f, 1, HILLS_OCTAVES);
    float hummocks =
        stb_perlin_noise3(at.x / HUMMOCKS_LENGTH_M, 0.5f, at.z / HUMMOCKS_LENGTH_M, 0, 0, 0);
    return HILLS_HEIGHT_M * (0.3f + ridges) *
               smooth_ramp(HILLS_START_M, HILLS_FULL_M, from_road_m) +
           HUMMOCKS_HEIGHT_M * hummocks * smooth_ramp(HILLS_START_M, HUMMOCKS_FULL_M, from_road_m);
}

HeightField land_to_fit_road(Arena *arena, const Road *road) {
    Box bounds = box_empty();
    for (int i = 0; i < road->count; i++) {
        bounds = box_grow(bounds, v3_add(road->samples[i].centre, v3(MARGIN_M, 0, MARGIN_M)));
        bounds = box_grow(bounds, v3_sub(road->samples[i].centre, v3(MARGIN_M, 0, MARGIN_M)));
    }
    HeightField land = grid_over(arena, bounds, USUAL_CELL_M);

    Arena scratch = {0};
    RoadGuide guide = guide_for(&scratch, &land, road);
    for (int row = 0; row < land.rows; row++) {
        for (int column = 0; column < land.columns; column++) {
            Vec3 at = height_field_point(&land, column, row);
            float from_road_m = height_field_height_m(&guide.distance, at.x, at.z);
            *height_field_vertex(&land, column, row) =
                height_field_height_m(&guide.height, at.x, at.z) + relief_m(at, from_road_m);
        }
    }
    arena_free(&scratch);
    return land;
}
