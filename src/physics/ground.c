#include "physics/ground.h"

#include <cglm/ray.h>

#define LEAST_CELL_M 2.0f
#define MOST_CELLS 1024

/* A long ray is cast in pieces, so that the box round each one stays small. */
#define RAY_PIECE_M 4.0f

typedef struct {
    Box bounds;
    int triangle;
} CellEntry;

typedef struct {
    int low_column, low_row;
    int high_column, high_row;
} CellRange;

struct Ground {
    const HeightField *terrain;
    GroundTriangle *triangles;
    CellEntry *entries;
    int *first_entries; /* of each cell, and one more for the end of the last */
    int columns;
    int rows;
    float cells_per_m;
};

static int column_at(const Ground *ground, float x_m) {
    float column = (x_m - ground->terrain->low_x_m) * ground->cells_per_m;
    return (int)clamp(column, 0, (float)(ground->columns - 1));
}

static int row_at(const Ground *ground, float z_m) {
    float row = (z_m - ground->terrain->low_z_m) * ground->cells_per_m;
    return (int)clamp(row, 0, (float)(ground->rows - 1));
}

static CellRange cells_under(const Ground *ground, Box box) {
    return (CellRange){column_at(ground, box.low.x), row_at(ground, box.low.z),
                       column_at(ground, box.high.x), row_at(ground, box.high.z)};
}

static Box triangle_bounds(const GroundTriangle *triangle) {
    const Vec3 *corners = triangle->corners;
    return box_grow(box_grow((Box){corners[0], corners[0]}, corners[1]), corners[2]);
}

/* A counting sort: without entries to fill it counts, and with them it counts back down. */
static void file_triangles(Ground *ground, int count) {
    for (int i = 0; i < count; i++) {
        Box bounds = triangle_bounds(&ground->triangles[i]);
        CellRange range = cells_under(ground, bounds);
        for (int row = range.low_row; row <= range.high_row; row++) {
            for (int column = range.low_column; column <= range.high_column; column++) {
                int *first = &ground->first_entries[row * ground->columns + column];
                if (ground->entries) {
                    ground->entries[--*first] = (CellEntry){bounds, i};
                } else {
                    ++*first;
                }
            }
        }
    }
}

Ground *ground_create(Arena *arena, const HeightField *terrain, const GroundTriangle *triangles,
                      int count) {
    float size_x_m = (float)terrain->columns * terrain->cell_m;
    float size_z_m = (float)terrain->rows * terrain->cell_m;

    Ground *ground = ARENA_NEW(arena, Ground);
    ground->terrain = terrain;
    ground->triangles = arena_copy(arena, triangles, (size_t)count * sizeof *triangles);
    ground->cells_per_m = 1 / greater(LEAST_CELL_M, greater(size_x_m, size_z_m) / MOST_CELLS);
    ground->columns = 1 + (int)(size_x_m * ground->cells_per_m);
    ground->rows = 1 + (int)(size_z_m * ground->cells_per_m);

    int cells = ground->columns * ground->rows;
    ground->first_entries = ARENA_ARRAY(arena, int, cells + 1);
    file_triangles(ground, count);
    for (int cell = 1; cell <= cells; cell++) {
        ground->first_entries[cell] += ground->first_entries[cell - 1];
    }
    ground->entries = ARENA_ARRAY(arena, CellEntry, ground->first_entries[cells]);
    file_triangles(ground, count);
    return ground;
}

static void visit_terrain(const HeightField *terrain, Box box, GroundVisit *visit, void *context) {
    HeightCell low = height_field_cell(terrain, box.low.x, box.low.z);
    HeightCell high = height_field_cell(terrain, box.high.x, box.high.z);
    for (int row = low.row; row <= high.row; row++) {
        for (int column = low.column; column <= high.column; column++) {
            Vec3 first = height_field_point(terrain, column, row);
            Vec3 along_x = height_field_point(terrain, column + 1, row);
            Vec3 along_z = height_field_point(terrain, column, row + 1);
            Vec3 last = height_field_point(terrain, column + 1, row + 1);
            if (greater(greater(first.y, last.y), greater(along_x.y, along_z.y)) >= box.low.y) {
                visit(context,
                      &(GroundTriangle){{first, last, along_x}, GROUND_TERRAIN, .floor = true});
                visit(context,
                      &(GroundTriangle){{first, along_z, last}, GROUND_TERRAIN, .floor = true});
            }
        }
    }
}

void ground_visit(const Ground *ground, Box box, GroundVisit *visit, void *context) {
    CellRange range = cells_under(ground, box);
    for (int row = range.low_row; row <= range.high_row; row++) {
        for (int column = range.low_column; column <= range.high_column; column++) {
            const int *first = &ground->first_entries[row * ground->columns + column];
            for (int i = first[0]; i < first[1]; i++) {
                /* A triangle in several cells is visited from the first of them in the range. */
                const CellEntry *entry = &ground->entries[i];
                if (box_overlaps(&entry->bounds, &box) &&
                    (row == range.low_row || row == row_at(ground, entry->bounds.low.z)) &&
                    (column == range.low_column ||
                     column == column_at(ground, entry->bounds.low.x))) {
                    visit(context, &ground->triangles[entry->triangle]);
                }
            }
        }
    }
    visit_terrain(ground->terrain, box, visit, context);
}

/* Whether the triangle faces up and lies straight under or over the point, and at what height. */
static bool height_on(const GroundTriangle *triangle, Vec3 point, HeightSample *out) {
    const Vec3 *corners = triangle->corners;
    for (int i = 0; i < 3; i++) {
        Vec3 edge = v3_sub(corners[(i + 1) % 3], corners[i]);
        if (v3_cross(edge, v3_sub(point, corners[i])).y < 0) {
            return false;
        }
    }
    Vec3 normal = v3_unit(v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0])));
    if (normal.y <= 0) {
        return false;
    }
    *out = (HeightSample){point.y - v3_dot(v3_sub(point, corners[0]), normal) / normal.y, normal};
    return true;
}

bool ground_touch_point(const Ground *ground, Vec3 point, float ceiling_m, float reach_m,
                        GroundTouch *out) {
    HeightSample highest = {.height_m = height_field_height_m(ground->terrain, point.x, point.z)};
    int surface = GROUND_TERRAIN;

    Box column = {v3(point.x, point.y - reach_m, point.z), v3(point.x, ceiling_m, point.z)};
    int cell = row_at(ground, point.z) * ground->columns + column_at(ground, point.x);
    for (int i = ground->first_entries[cell]; i < ground->first_entries[cell + 1]; i++) {
        const GroundTriangle *triangle = &ground->triangles[ground->entries[i].triangle];
        HeightSample sample;
        if (box_overlaps(&ground->entries[i].bounds, &column) && triangle->floor &&
            height_on(triangle, point, &sample) && sample.height_m > highest.height_m) {
            highest = sample;
            surface = triangle->surface;
        }
    }
    if (point.y - highest.height_m > reach_m) {
        return false;
    }
    if (surface == GROUND_TERRAIN) {
        highest = height_field_sample(ground->terrain, point.x, point.z);
    }
    *out = (GroundTouch){highest.normal, (highest.height_m - point.y) * highest.normal.y, surface};
    return true;
}

typedef struct {
    Vec3 from;
    Vec3 direction;
    float clear_m;
} Ray;

static void shorten_ray(void *context, const GroundTriangle *triangle) {
    Ray *ray = context;
    GroundTriangle copy = *triangle; /* cglm takes nothing as const */
    float distance_m;
    if (glm_ray_triangle(ray->from.raw, ray->direction.raw, copy.corners[0].raw,
                         copy.corners[1].raw, copy.corners[2].raw, &distance_m)) {
        ray->clear_m = lesser(ray->clear_m, distance_m);
    }
}

float ground_cast_ray(const Ground *ground, Vec3 from, Vec3 to) {
    float length_m = v3_distance(from, to);
    Ray ray = {from, v3_unit(v3_sub(to, from)), length_m};
    for (int piece = 0; (float)piece * RAY_PIECE_M < ray.clear_m; piece++) {
        Vec3 start = v3_add_scaled(from, ray.direction, (float)piece * RAY_PIECE_M);
        Vec3 end = v3_add_scaled(start, ray.direction, RAY_PIECE_M);
        ground_visit(ground, box_grow((Box){start, start}, end), shorten_ray, &ray);
    }
    return length_m > 0 ? ray.clear_m / length_m : 1;
}
