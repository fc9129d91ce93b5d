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

/* Round a model the land slopes by no more than this, and under it sinks clear of its coarsest
 * level of detail. */
#define MODEL_RIM_SLOPE 0.4f
#define UNDER_MODEL_SLOPE 0.25f
#define UNDER_MODEL_M 2.0f
#define FAR_M 1e5f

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
        Vec3 centre = road_bed(&road->samples[i]).centre;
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

static HeightField grid_round(Arena *arena, const Road *road, Box bounds) {
    for (int i = 0; i < road->count; i++) {
        bounds = box_grow(bounds, road->samples[i].centre);
    }
    Vec3 margin = v3(MARGIN_M, 0, MARGIN_M);
    return grid_over(arena, (Box){v3_sub(bounds.low, margin), v3_add(bounds.high, margin)},
                     USUAL_CELL_M);
}

/* The hills keep away from whatever `distance` is measured from. */
static void raise_country(HeightField *land, const HeightField *level,
                          const HeightField *distance) {
    for (int row = 0; row < land->rows; row++) {
        for (int column = 0; column < land->columns; column++) {
            Vec3 at = height_field_point(land, column, row);
            *height_field_vertex(land, column, row) =
                height_field_height_m(level, at.x, at.z) +
                relief_m(at, height_field_height_m(distance, at.x, at.z));
        }
    }
}

HeightField land_to_fit_road(Arena *arena, const Road *road) {
    HeightField land = grid_round(arena, road, box_empty());
    Arena scratch = {0};
    RoadGuide guide = guide_for(&scratch, &land, road);
    raise_country(&land, &guide.height, &guide.distance);
    arena_free(&scratch);
    return land;
}

/* The lowest of the model at each vertex, or FAR_M where there is none of it. Corners count too, so
 * that the land stays at the foot of a pillar. */
static HeightField model_underside(Arena *arena, const HeightField *land,
                                   const MeshGround *ground) {
    HeightField under = grid_like(arena, land, -FAR_M);
    for (int row = 0; row < under.rows; row++) {
        for (int column = 0; column < under.columns; column++) {
            MeshFloor floor = mesh_ground_floor(ground, height_field_point(&under, column, row));
            *height_field_vertex(&under, column, row) = lesser(floor.height_m, FAR_M);
        }
    }
    for (int i = 0; i < 3 * ground->count; i++) {
        Vec3 corner = ground->facets[i / 3].corners[i % 3];
        HeightCell cell = height_field_cell(&under, corner.x, corner.z);
        float *height_m = height_field_vertex(&under, cell.column + (int)lroundf(cell.along_x),
                                              cell.row + (int)lroundf(cell.along_z));
        *height_m = ground->facets[i / 3].floor && *height_m < FAR_M ? *height_m
                                                                     : lesser(*height_m, corner.y);
    }
    return under;
}

/* How far each vertex is from the model or, if `inward`, from its rim. */
static HeightField distance_from(Arena *arena, const HeightField *under, bool inward) {
    HeightField distance = grid_copy(arena, under);
    for (int i = 0; i < grid_count(under); i++) {
        distance.heights_m[i] = (under->heights_m[i] < FAR_M) == inward ? FAR_M : 0;
    }
    grid_spread_distance(&distance);
    return distance;
}

/* The highest land that does not rise from the given heights more steeply than the rim's slope;
 * or, with a `sign` of -1, the lowest that does not fall from them so. */
static HeightField slope_away(Arena *arena, const HeightField *given, const HeightField *under,
                              float sign) {
    HeightField limit = grid_copy(arena, given);
    for (int i = 0; i < grid_count(given); i++) {
        limit.heights_m[i] =
            under->heights_m[i] < FAR_M ? sign * given->heights_m[i] / MODEL_RIM_SLOPE : FAR_M;
    }
    grid_spread_distance(&limit);
    for (int i = 0; i < grid_count(given); i++) {
        limit.heights_m[i] *= sign * MODEL_RIM_SLOPE;
    }
    return limit;
}

HeightField land_to_fit_model(Arena *arena, const Road *road, const MeshGround *ground) {
    HeightField land = grid_round(arena, road, ground->bounds);
    Arena scratch = {0};
    HeightField under = model_underside(&scratch, &land, ground);
    HeightField outside = distance_from(&scratch, &under, false);
    HeightField inside = distance_from(&scratch, &under, true);
    HeightField highest = slope_away(&scratch, &under, &under, 1);
    HeightField lowest = slope_away(&scratch, &highest, &under, -1);
    RoadGuide guide = guide_for(&scratch, &land, road);
    raise_country(&land, &guide.height, &outside);
    for (int i = 0; i < grid_count(&land); i++) {
        float within_m = greater(inside.heights_m[i] - 2 * land.cell_m, 0);
        land.heights_m[i] = clamp(land.heights_m[i], lowest.heights_m[i], highest.heights_m[i]) -
                            lesser(UNDER_MODEL_SLOPE * within_m, UNDER_MODEL_M);
    }
    arena_free(&scratch);
    return land;
}
