#include "content/modelled/mesh_ground.h"

#include "core/triangle.h"

/* A floor with another this near above it is hidden, as a ground plane is under a road. */
#define ROOM_FOR_A_CAR_M 2.0f

/* Over any one place. Only foliage that is modelled leaf by leaf has more. */
#define MOST_FLOORS 32

MeshGround mesh_ground_create(Arena *arena, const Facet *facets, int count) {
    if (count == 0) {
        return (MeshGround){0};
    }
    MeshGround ground = {.facets = facets, .count = count, .bounds = box_empty()};
    Arena scratch = {0};
    Box *boxes = ARENA_ARRAY(&scratch, Box, count);
    for (int i = 0; i < count; i++) {
        boxes[i] = triangle_bounds(facets[i].corners);
        ground.bounds = box_grow(box_grow(ground.bounds, boxes[i].low), boxes[i].high);
    }
    ground.grid = box_grid_create(arena, ground.bounds, boxes, count);
    arena_free(&scratch);
    return ground;
}

/* From the lowest up. Gives their number. */
static int list_floors(const MeshGround *ground, Vec3 point, MeshFloor floors[MOST_FLOORS + 1]) {
    Box column = {v3(point.x, -INFINITY, point.z), v3(point.x, INFINITY, point.z)};
    GridCell cell = box_grid_cell_at(&ground->grid, point);
    int count = 0;
    for (const int *item = cell.first; item < cell.end; item++) {
        const Facet *facet = &ground->facets[*item];
        HeightSample sample;
        if (box_overlaps(&ground->grid.boxes[*item], &column) && facet->floor &&
            triangle_height_at(facet->corners, v3_flat(point), &sample)) {
            int slot = count;
            for (; slot > 0 && floors[slot - 1].height_m > sample.height_m; slot--) {
                floors[slot] = floors[slot - 1];
            }
            floors[slot] = (MeshFloor){facet, sample.height_m, sample.normal};
            count = int_min(count + 1, MOST_FLOORS);
        }
    }
    return count;
}

MeshFloor mesh_ground_floor(const MeshGround *ground, Vec3 point) {
    MeshFloor floors[MOST_FLOORS + 1];
    int count = ground->count > 0 ? list_floors(ground, point, floors) : 0;
    float height_m = clamp(point.y, ground->bounds.low.y, ground->bounds.high.y);
    MeshFloor nearest = {.height_m = INFINITY};
    for (int i = 0; i < count; i++) {
        bool open =
            i == count - 1 || floors[i + 1].height_m > floors[i].height_m + ROOM_FOR_A_CAR_M;
        if (open && fabsf(floors[i].height_m - height_m) < fabsf(nearest.height_m - height_m)) {
            nearest = floors[i];
        }
    }
    return nearest;
}

typedef struct {
    const MeshGround *ground;
    Vec3 from;
    Vec3 direction;
    float clear_m;
} Sight;

static void shorten_sight(void *context, int item) {
    Sight *sight = context;
    const Vec3 *corners = sight->ground->facets[item].corners;
    sight->clear_m = lesser(sight->clear_m, triangle_ray_m(corners, sight->from, sight->direction));
}

bool mesh_ground_blocks(const MeshGround *ground, Vec3 from, Vec3 to) {
    Sight sight = {ground, from, v3_unit(v3_sub(to, from)), INFINITY};
    if (ground->count > 0) {
        box_grid_visit(&ground->grid, box_grow((Box){from, from}, to), shorten_sight, &sight);
    }
    return sight.clear_m <= v3_distance(from, to);
}
