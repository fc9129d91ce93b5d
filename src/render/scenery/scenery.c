#include "render/scenery/scenery.h"

#include "content/scatter/place.h"
#include "render/scenery/pick.h"

#include <assert.h>

#define CELLS_IN_REACH 6
#define LEAST_CELL_M 10.0f
#define MOST_CELL_M 48.0f
#define MOST_CELLS_A_SIDE 256
#define WIND_ROOM_SHARE 1.1f /* of a radius */
#define FOOT_SHARE 0.3f      /* of a radius */
#define TALLEST_FOOT_M 0.6f
#define WIDEST_FOOTING_M 9.0f /* no plane fits the ground under a larger radius */
#define NO_FOOT v4(0, 0, 0, 1)

/* A layer before it is sorted. */
typedef struct {
    const SceneryDesc *desc;
    Fixture *fixtures;
    Stance *stances;
    int count;
    Box centres;
} Heap;

static Heap heap_create(Arena *scratch, const SceneryDesc *desc, int room) {
    return (Heap){desc, ARENA_ARRAY(scratch, Fixture, room), ARENA_ARRAY(scratch, Stance, room), 0,
                  box_empty()};
}

/* The ground is taken for the plane through four places under the thing. */
static Vec4 foot_of(const HeightField *land, const Fixture *fixture, Vec3 origin) {
    if (fixture->radius_m > WIDEST_FOOTING_M) {
        return NO_FOOT;
    }
    Vec3 at = fixture->centre;
    float out_m = fixture->radius_m / 2;
    float east_m = height_field_height_m(land, at.x + out_m, at.z);
    float west_m = height_field_height_m(land, at.x - out_m, at.z);
    float south_m = height_field_height_m(land, at.x, at.z + out_m);
    float north_m = height_field_height_m(land, at.x, at.z - out_m);
    at.y = (east_m + west_m + south_m + north_m) / 4;
    Vec3 up = v3_unit(v3(west_m - east_m, 2 * out_m, north_m - south_m));
    float foot_m = lesser(FOOT_SHARE * fixture->radius_m, TALLEST_FOOT_M);
    return glms_vec4_divs(glms_vec4(up, v3_dot(up, v3_sub(origin, at))), foot_m);
}

/* What is ground itself has no foot for the land's colour to creep up. */
static void heap_add(Heap *heap, int shape, Mat4 transform, float reach_m, bool ground) {
    assert(shape < heap->desc->shapes->count);
    Box bounds = heap->desc->shapes->bounds[shape];
    if (bounds.low.x > bounds.high.x) {
        return;
    }
    float scale = glms_vec3_max(glms_decompose_scalev(transform));
    Fixture fixture = {
        .centre = mat4_point(transform, box_centre(bounds)),
        .radius_m = WIND_ROOM_SHARE * scale * v3_length(box_size(bounds)) / 2,
        .top_m = box_transform(bounds, transform).high.y,
        .reach_m = reach_m,
        .scale = scale,
        .shape = shape,
    };
    Mat4 rows = glms_mat4_transpose(transform);
    heap->centres = box_grow(heap->centres, fixture.centre);
    heap->stances[heap->count] = (Stance){
        .rows = {rows.col[0], rows.col[1], rows.col[2]},
        .foot = ground ? NO_FOOT
                       : foot_of(&heap->desc->track->terrain.levels[0], &fixture,
                                 glms_vec3(transform.col[3])),
        .ground_colour =
            landscape_colour_at(heap->desc->ground, fixture.centre.x, fixture.centre.z),
    };
    heap->fixtures[heap->count++] = fixture;
}

static SceneryCell *cell_at(const SceneryLayer *layer, Vec3 place) {
    int column = int_min((int)((place.x - layer->corner.x) / layer->cell_m), layer->columns - 1);
    int row = int_min((int)((place.z - layer->corner.z) / layer->cell_m), layer->rows - 1);
    return &layer->cells[row * layer->columns + column];
}

static void sort_into_cells(SceneryLayer *layer, const Heap *heap) {
    for (int i = 0; i < heap->count; i++) {
        cell_at(layer, heap->fixtures[i].centre)->fixtures.count++;
    }
    int first = 0;
    for (int i = 0; i < layer->rows * layer->columns; i++) {
        int count = layer->cells[i].fixtures.count;
        layer->cells[i].fixtures = (Span){first, 0};
        first += count;
    }
    for (int i = 0; i < heap->count; i++) {
        Span *span = &cell_at(layer, heap->fixtures[i].centre)->fixtures;
        layer->fixtures[span->first + span->count] = heap->fixtures[i];
        layer->stances[span->first + span->count++] = heap->stances[i];
    }
}

static void measure_cell(SceneryCell *cell, const Fixture *fixtures) {
    Box centres = box_empty();
    for (int i = 0; i < cell->fixtures.count; i++) {
        centres = box_grow(centres, fixtures[i].centre);
    }
    cell->centre = box_centre(centres);
    cell->top_m = -INFINITY;
    for (int i = 0; i < cell->fixtures.count; i++) {
        cell->top_m = greater(cell->top_m, fixtures[i].top_m);
        float out_m = v3_distance(cell->centre, fixtures[i].centre) + fixtures[i].radius_m;
        cell->radius_m = greater(cell->radius_m, out_m);
        cell->largest_m = greater(cell->largest_m, fixtures[i].radius_m);
    }
}

static void add_layer(Arena *arena, Scenery *scenery, const Heap *heap, float reach_m,
                      bool optional) {
    if (heap->count == 0) {
        return;
    }
    Vec3 size = box_size(heap->centres);
    float cell_m = greater(clamp(reach_m / CELLS_IN_REACH, LEAST_CELL_M, MOST_CELL_M),
                           greater(size.x, size.z) / MOST_CELLS_A_SIDE);
    SceneryLayer layer = {
        .fixtures = ARENA_ARRAY(arena, Fixture, heap->count),
        .stances = ARENA_ARRAY(arena, Stance, heap->count),
        .count = heap->count,
        .columns = (int)(size.x / cell_m) + 1,
        .rows = (int)(size.z / cell_m) + 1,
        .cell_m = cell_m,
        .corner = heap->centres.low,
        .reach_m = reach_m,
        .optional = optional,
    };
    int cell_count = layer.rows * layer.columns;
    layer.cells = ARENA_ARRAY(arena, SceneryCell, cell_count);
    sort_into_cells(&layer, heap);
    for (int i = 0; i < cell_count; i++) {
        measure_cell(&layer.cells[i], &layer.fixtures[layer.cells[i].fixtures.first]);
    }
    scenery->layers[scenery->layer_count++] = layer;
}

static void add_props(Arena *arena, Scenery *scenery, const SceneryDesc *desc) {
    const Track *track = desc->track;
    Arena scratch = {0};
    Heap heap = heap_create(&scratch, desc, track->prop_count);
    for (int i = 0; i < track->prop_count; i++) {
        if (!prop_is_loose(&track->props[i])) {
            heap_add(&heap, track->props[i].model, track->props[i].transform, INFINITY,
                     track->props[i].ground);
        }
    }
    add_layer(arena, scenery, &heap, INFINITY, false);
    arena_free(&scratch);
}

static void add_rule(Arena *arena, Scenery *scenery, const SceneryDesc *desc,
                     const ScatterRule *rule, Scattered placed) {
    Arena scratch = {0};
    Heap heap = heap_create(&scratch, desc, placed.count);
    for (int i = 0; i < placed.count; i++) {
        const Spot *spot = &placed.spots[i];
        heap_add(&heap, spot->model, spot_matrix(spot), spot->reach_m, false);
    }
    add_layer(arena, scenery, &heap, rule->draw_m, true);
    arena_free(&scratch);
}

bool scenery_create(Arena *arena, GpuPool *pool, const SceneryDesc *desc, Scenery *out,
                    Error *error) {
    Arena scratch = {0};
    Scattered *placed;
    if (!scatter_place(&scratch, desc->track, false, &placed, error)) {
        arena_free(&scratch);
        return false;
    }
    const Scatter *scatter = &desc->track->scatter;
    Scenery scenery = {.shapes = desc->shapes,
                       .crew = desc->crew,
                       .layers = ARENA_ARRAY(arena, SceneryLayer, scatter->rule_count + 1)};
    add_props(arena, &scenery, desc);
    for (int i = 0; i < scatter->rule_count; i++) {
        add_rule(arena, &scenery, desc, &scatter->rules[i], placed[i]);
    }
    arena_free(&scratch);
    scenery.skyline = skyline_create(arena, &desc->track->terrain.levels[0]);
    scenery.picker = scenery_picker_create(arena, pool, &scenery);
    *out = scenery;
    return true;
}

Scenery scenery_restand(Arena *arena, GpuPool *pool, const SceneryDesc *desc,
                        const Scenery *before) {
    Scenery scenery = *before;
    scenery.layers = ARENA_ARRAY(arena, SceneryLayer, before->layer_count + 1);
    scenery.layer_count = 0;
    add_props(arena, &scenery, desc);
    for (int i = 0; i < before->layer_count; i++) {
        if (before->layers[i].optional) {
            scenery.layers[scenery.layer_count++] = before->layers[i];
        }
    }
    scenery.picker = scenery_picker_create(arena, pool, &scenery);
    return scenery;
}
