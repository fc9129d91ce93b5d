#include "content/land/drainage.h"

#include "content/land/grid.h"

#define CLIFF_STEEPNESS 1.0f /* rise over run */
#define NEIGHBOURS 8

/* Lets water cross level ground, and climb out of a basin. */
#define LEAST_FALL 1e-4f

static const int STEPS[NEIGHBOURS][2] = {{1, 0}, {0, 1},  {-1, 0}, {0, -1},
                                         {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

typedef struct {
    float height_m;
    int vertex;
} Shore;

/* A binary heap with the lowest first. */
typedef struct {
    Shore *entries;
    int count;
} Heap;

static void heap_push(Heap *heap, Shore shore) {
    int place = heap->count++;
    for (; place > 0 && heap->entries[(place - 1) / 2].height_m > shore.height_m;
         place = (place - 1) / 2) {
        heap->entries[place] = heap->entries[(place - 1) / 2];
    }
    heap->entries[place] = shore;
}

static int heap_pop(Heap *heap) {
    Shore *entries = heap->entries;
    int lowest = entries[0].vertex;
    Shore last = entries[--heap->count];
    int place = 0;
    for (int child = 1; child < heap->count; child = 2 * place + 1) {
        child += child + 1 < heap->count && entries[child + 1].height_m < entries[child].height_m;
        if (entries[child].height_m >= last.height_m) {
            break;
        }
        entries[place] = entries[child];
        place = child;
    }
    entries[place] = last;
    return lowest;
}

/* -1 beyond the border. */
static int neighbour_of(const HeightField *land, int column, int row, int way) {
    column += STEPS[way][0];
    row += STEPS[way][1];
    bool inside = column >= 0 && row >= 0 && column < land->columns && row < land->rows;
    return inside ? row * land->columns + column : -1;
}

static bool is_border(const HeightField *land, int column, int row) {
    return column == 0 || row == 0 || column == land->columns - 1 || row == land->rows - 1;
}

/* The vertices as a flood from the border would reach them, always taking the lowest on its shore.
 * So each but those of the border has a neighbour before it, to which it can drain. */
static int *flood_order(Arena *arena, const HeightField *land) {
    int count = grid_count(land);
    int *order = ARENA_ARRAY(arena, int, count);
    bool *met = ARENA_ARRAY(arena, bool, count);
    Heap shore = {ARENA_ARRAY(arena, Shore, count), 0};
    for (int vertex = 0; vertex < count; vertex++) {
        met[vertex] = is_border(land, vertex % land->columns, vertex / land->columns);
        if (met[vertex]) {
            heap_push(&shore, (Shore){land->heights_m[vertex], vertex});
        }
    }
    for (int i = 0; i < count; i++) {
        order[i] = heap_pop(&shore);
        for (int way = 0; way < NEIGHBOURS; way++) {
            int next = neighbour_of(land, order[i] % land->columns, order[i] / land->columns, way);
            if (next >= 0 && !met[next]) {
                met[next] = true;
                heap_push(&shore, (Shore){land->heights_m[next], next});
            }
        }
    }
    return order;
}

/* Shares a vertex's water among the neighbours that have yet to drain, favouring steep ways. */
static void drain(Drainage *drainage, const HeightField *land, const bool *drained, int vertex) {
    int column = vertex % land->columns;
    int row = vertex / land->columns;
    float *under_cliff_m = drainage->under_cliff_m.heights_m;
    if (glms_vec2_norm(grid_gradient(land, column, row)) > CLIFF_STEEPNESS) {
        under_cliff_m[vertex] = 0;
    }
    if (is_border(land, column, row)) {
        return;
    }

    float shares[NEIGHBOURS];
    float total = 0;
    for (int way = 0; way < NEIGHBOURS; way++) {
        int next = neighbour_of(land, column, row, way);
        float run_m = land->cell_m * (STEPS[way][0] && STEPS[way][1] ? sqrtf(2) : 1);
        float fall = (land->heights_m[vertex] - land->heights_m[next]) / run_m;
        shares[way] = drained[next] ? 0 : square(greater(fall, LEAST_FALL));
        total += shares[way];
        if (fall > 0) {
            under_cliff_m[next] = lesser(under_cliff_m[next], under_cliff_m[vertex] + run_m);
        }
    }
    float *area_m2 = drainage->area_m2.heights_m;
    for (int way = 0; way < NEIGHBOURS; way++) {
        area_m2[neighbour_of(land, column, row, way)] += area_m2[vertex] * shares[way] / total;
    }
}

Drainage drainage_of(Arena *arena, const HeightField *land) {
    Drainage drainage = {grid_like(arena, land, square(land->cell_m)),
                         grid_like(arena, land, INFINITY)};
    Arena scratch = {0};
    const int *order = flood_order(&scratch, land);
    bool *drained = ARENA_ARRAY(&scratch, bool, grid_count(land));
    for (int i = grid_count(land) - 1; i >= 0; i--) {
        drain(&drainage, land, drained, order[i]);
        drained[order[i]] = true;
    }
    arena_free(&scratch);
    return drainage;
}
