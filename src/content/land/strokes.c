#include "content/land/strokes.h"

#include "content/land/grid.h"
#include "core/hash.h"

#include <stb_perlin.h>

/* Shares of the radius. */
#define FLAT_CORE 0.55f
#define BLUR_REACH 0.25f

/* So that paint ends as raggedly as the layers do. */
#define RAGGED_M 5.3f
#define RAGGEDNESS 3.0f

const char *const BRUSH_NAMES[] = {"raise", "smooth", "level", "paint", NULL};

/* Vertices of a grid, up to but not including the ends. */
typedef struct {
    int column;
    int row;
    int end_column;
    int end_row;
} Window;

static float share_at_distance(const LandStroke *stroke, float distance_m) {
    float core_m = stroke->brush == BRUSH_RAISE ? 0 : FLAT_CORE * stroke->radius_m;
    return stroke->strength * smooth_ramp(stroke->radius_m, core_m, distance_m);
}

/* From the leg that ends at a point. The first point is a leg by itself. */
static float distance_m(const LandStroke *stroke, int point, Vec2 at) {
    Vec2 from = stroke->points[int_max(point - 1, 0)];
    Vec2 along = glms_vec2_sub(stroke->points[point], from);
    Vec2 offset = glms_vec2_sub(at, from);
    float share = saturate(glms_vec2_dot(offset, along) / greater(glms_vec2_norm2(along), FLT_MIN));
    return glms_vec2_distance(offset, glms_vec2_scale(along, share));
}

float land_stroke_share(const LandStroke *stroke, Vec2 at) {
    float least_m = INFINITY;
    for (int i = 0; i < stroke->point_count; i++) {
        least_m = lesser(least_m, distance_m(stroke, i, at));
    }
    return share_at_distance(stroke, least_m);
}

static int vertex_past(float from_low_m, float cell_m, int count) {
    return (int)clamp(ceilf(from_low_m / cell_m), 0, (float)count);
}

static Window window_round(const HeightField *grid, const Vec2 *points, int count, float reach_m) {
    Box box = box_empty();
    for (int i = 0; i < count; i++) {
        box = box_grow(box, v3(points[i].x - grid->low_x_m, 0, points[i].y - grid->low_z_m));
    }
    return (Window){vertex_past(box.low.x - reach_m, grid->cell_m, grid->columns),
                    vertex_past(box.low.z - reach_m, grid->cell_m, grid->rows),
                    vertex_past(box.high.x + reach_m, grid->cell_m, grid->columns),
                    vertex_past(box.high.z + reach_m, grid->cell_m, grid->rows)};
}

/* The part of the land that a stroke reaches, and its share at each vertex of that. */
typedef struct {
    Window window;
    HeightField shares;
} Footprint;

static Footprint footprint_of(Arena *arena, const HeightField *land, const LandStroke *stroke) {
    Window window = window_round(land, stroke->points, stroke->point_count, stroke->radius_m);
    HeightField shares = {
        .columns = window.end_column - window.column,
        .rows = window.end_row - window.row,
        .cell_m = land->cell_m,
        .low_x_m = land->low_x_m + (float)window.column * land->cell_m,
        .low_z_m = land->low_z_m + (float)window.row * land->cell_m,
    };
    shares.heights_m = ARENA_ARRAY(arena, float, grid_count(&shares));
    for (int point = 0; point < stroke->point_count; point++) {
        int first = int_max(point - 1, 0);
        Window leg =
            window_round(&shares, &stroke->points[first], point - first + 1, stroke->radius_m);
        for (int row = leg.row; row < leg.end_row; row++) {
            for (int column = leg.column; column < leg.end_column; column++) {
                Vec3 at = height_field_point(&shares, column, row);
                float share = share_at_distance(stroke, distance_m(stroke, point, v2(at.x, at.z)));
                *height_field_vertex(&shares, column, row) = greater(at.y, share);
            }
        }
    }
    return (Footprint){window, shares};
}

/* What the land under a footprint would be with the whole of the stroke. */
static HeightField goal_of(Arena *arena, const HeightField *land, const Footprint *footprint,
                           const LandStroke *stroke) {
    HeightField goal =
        grid_like(arena, &footprint->shares, stroke->brush == BRUSH_SMOOTH ? 0 : stroke->height_m);
    for (int row = 0; stroke->brush != BRUSH_LEVEL && row < goal.rows; row++) {
        const float *now_m =
            height_field_vertex(land, footprint->window.column, footprint->window.row + row);
        for (int column = 0; column < goal.columns; column++) {
            *height_field_vertex(&goal, column, row) += now_m[column];
        }
    }
    if (stroke->brush == BRUSH_SMOOTH) {
        int radius = int_max((int)lrintf(BLUR_REACH * stroke->radius_m / land->cell_m), 1);
        grid_blur(&goal, radius);
        grid_blur(&goal, radius);
    }
    return goal;
}

static void sculpt(Arena *scratch, HeightField *land, const LandStroke *stroke) {
    Footprint footprint = footprint_of(scratch, land, stroke);
    if (grid_count(&footprint.shares) == 0) {
        return;
    }
    HeightField goal = goal_of(scratch, land, &footprint, stroke);
    for (int row = 0; row < goal.rows; row++) {
        float *heights_m =
            height_field_vertex(land, footprint.window.column, footprint.window.row + row);
        for (int column = 0; column < goal.columns; column++) {
            heights_m[column] = lerp(heights_m[column], *height_field_vertex(&goal, column, row),
                                     *height_field_vertex(&footprint.shares, column, row));
        }
    }
}

static float ragged(float share, Vec3 at) {
    float noise = stb_perlin_noise3(at.x / RAGGED_M, 0.5f, at.z / RAGGED_M, 0, 0, 0);
    return saturate(share + RAGGEDNESS * noise * share * (1 - share));
}

static void paint(Arena *scratch, Terrain *terrain, const LandStroke *stroke) {
    const HeightField *land = &terrain->levels[0];
    Footprint footprint = footprint_of(scratch, land, stroke);
    Window window = footprint.window;
    const float *share = footprint.shares.heights_m;
    for (int row = window.row; row < window.end_row; row++) {
        for (int column = window.column; column < window.end_column; column++, share++) {
            uint8_t *weights = terrain->mixes[row * land->columns + column].weights;
            float cover = ragged(*share, height_field_point(land, column, row));
            for (int layer = 0; layer < TERRAIN_LAYERS; layer++) {
                float goal = layer == stroke->layer ? UINT8_MAX : 0;
                weights[layer] = (uint8_t)lrintf(lerp(weights[layer], goal, cover));
            }
        }
    }
}

void land_strokes_sculpt(HeightField *land, LandStrokes strokes) {
    for (int i = 0; i < strokes.count; i++) {
        Arena scratch = {0};
        if (strokes.all[i].brush != BRUSH_PAINT) {
            sculpt(&scratch, land, &strokes.all[i]);
        }
        arena_free(&scratch);
    }
}

void land_strokes_paint(Terrain *terrain, LandStrokes strokes) {
    for (int i = 0; i < strokes.count; i++) {
        Arena scratch = {0};
        if (strokes.all[i].brush == BRUSH_PAINT) {
            paint(&scratch, terrain, &strokes.all[i]);
        }
        arena_free(&scratch);
    }
}

uint64_t land_strokes_hash(LandStrokes strokes, uint64_t hash) {
    for (int i = 0; i < strokes.count; i++) {
        const LandStroke *stroke = &strokes.all[i];
        hash = hash_bulk(hash, stroke, offsetof(LandStroke, points));
        hash = hash_bulk(hash, stroke->points, (size_t)stroke->point_count * sizeof(Vec2));
    }
    return hash;
}
