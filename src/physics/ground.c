#include "physics/ground.h"

#include "core/box_grid.h"
#include "core/triangle.h"

/* A long ray is cast in pieces, so that the box round each one stays small. */
#define RAY_PIECE_M 4.0f

/* A floor that is further over the ceiling is another storey, though some of it reaches lower. */
#define MOST_OVER_CEILING_M 0.5f

struct Ground {
    const HeightField *terrain;
    const GroundTriangle *triangles;
    BoxGrid grid;
    bool has_walls;
};

Ground *ground_create(Arena *arena, const HeightField *terrain, const GroundTriangle *triangles,
                      int count) {
    Ground *ground = ARENA_NEW(arena, Ground);
    ground->terrain = terrain;
    ground->triangles = triangles;

    Arena scratch = {0};
    Box *boxes = ARENA_ARRAY(&scratch, Box, count);
    for (int i = 0; i < count; i++) {
        boxes[i] = triangle_bounds(triangles[i].corners);
        ground->has_walls |= triangles[i].kind == GROUND_WALL;
    }
    Vec3 low = v3(terrain->low_x_m, 0, terrain->low_z_m);
    Vec3 size = v3_scale(v3((float)terrain->columns, 0, (float)terrain->rows), terrain->cell_m);
    ground->grid = box_grid_create(arena, (Box){low, v3_add(low, size)}, boxes, count);
    arena_free(&scratch);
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
                visit(context, &(GroundTriangle){
                                   {first, last, along_x}, GROUND_TERRAIN, .kind = GROUND_FLOOR});
                visit(context, &(GroundTriangle){
                                   {first, along_z, last}, GROUND_TERRAIN, .kind = GROUND_FLOOR});
            }
        }
    }
}

typedef struct {
    const GroundTriangle *triangles;
    GroundVisit *visit;
    void *context;
} Visitor;

static void visit_triangle(void *context, int item) {
    const Visitor *visitor = context;
    visitor->visit(visitor->context, &visitor->triangles[item]);
}

static void visit_wall(void *context, int item) {
    if (((const Visitor *)context)->triangles[item].kind == GROUND_WALL) {
        visit_triangle(context, item);
    }
}

void ground_visit(const Ground *ground, Box box, GroundVisit *visit, void *context) {
    box_grid_visit(&ground->grid, box, visit_triangle,
                   &(Visitor){ground->triangles, visit, context});
    visit_terrain(ground->terrain, box, visit, context);
}

void ground_visit_walls(const Ground *ground, Box box, GroundVisit *visit, void *context) {
    if (ground->has_walls) {
        box_grid_visit(&ground->grid, box, visit_wall,
                       &(Visitor){ground->triangles, visit, context});
    }
}

bool ground_touch_point(const Ground *ground, Vec3 point, float ceiling_m, float reach_m,
                        GroundTouch *out) {
    HeightSample highest = {.height_m = height_field_height_m(ground->terrain, point.x, point.z)};
    int surface = GROUND_TERRAIN;

    Box column = {v3(point.x, point.y - reach_m, point.z), v3(point.x, ceiling_m, point.z)};
    GridCell cell = box_grid_cell_at(&ground->grid, point);
    for (const int *item = cell.first; item < cell.end; item++) {
        const GroundTriangle *triangle = &ground->triangles[*item];
        HeightSample sample;
        if (box_overlaps(&ground->grid.boxes[*item], &column) && triangle->kind == GROUND_FLOOR &&
            triangle_height_at(triangle->corners, point, &sample) &&
            sample.height_m > highest.height_m &&
            sample.height_m < ceiling_m + MOST_OVER_CEILING_M) {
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
    ray->clear_m =
        lesser(ray->clear_m, triangle_ray_m(triangle->corners, ray->from, ray->direction));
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
