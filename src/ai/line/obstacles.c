#include "ai/line/obstacles.h"

#include "sim/track_physics.h"

#include <string.h>

/* A wheel rolls over a step of this share of its radius. */
#define STEP_RADII 0.4f

#define STEEPEST_RAMP_DEG 30.0f
#define LEAST_FACING 0.2f /* the cosine between a face and the traffic, for it to be hit */

/* Cars keep off a solid that is this near the road, though it is not on it. */
#define BESIDE_M 1.0f

/* A face of a hull's most corners, and one more from each cut. */
#define MOST_FACE_CORNERS 80

typedef struct {
    Arena *arena;
    const RacingLine *line;
    const RoadSample *roads;
    Blocks *blocks;
    float widest_m; /* from the middle of the road to where solids stop mattering */
    float half_width_m;
    float step_m;
    float roof_m;
    int half_length; /* of the car, in nodes */
} Finder;

typedef struct {
    Vec3 corners[MOST_FACE_CORNERS];
    int count;
} Face;

/* x is to the left of the road's middle, y above its surface, and z ahead. */
static Vec3 in_road_space(const RoadSample *road, Vec3 point) {
    Vec3 away = v3_sub(point, road->centre);
    float left_m = v3_dot(away, road->left);
    float ahead_m = v3_dot(away, road->forward);
    return v3(left_m, away.y - road->bank * left_m - road->grade * ahead_m, ahead_m);
}

static Face face_of(const Hull *hull, int index, const Prop *prop, const RoadSample *road) {
    Face face;
    const int *ring = &hull->rings[hull->ring_starts[index]];
    face.count =
        int_min(hull->ring_starts[index + 1] - hull->ring_starts[index], MOST_FACE_CORNERS);
    for (int i = 0; i < face.count; i++) {
        face.corners[i] = in_road_space(road, mat4_point(prop->transform, hull->corners[ring[i]]));
    }
    return face;
}

/* Keeps what lies no further than `most_m` in a direction. */
static void cut(Face *face, Vec3 direction, float most_m) {
    Vec3 kept[MOST_FACE_CORNERS];
    int count = 0;
    for (int i = 0; i < face->count && count + 2 <= MOST_FACE_CORNERS; i++) {
        Vec3 from = face->corners[i];
        Vec3 to = face->corners[(i + 1) % face->count];
        float from_m = v3_dot(from, direction) - most_m;
        float to_m = v3_dot(to, direction) - most_m;
        if (from_m <= 0) {
            kept[count++] = from;
        }
        if ((from_m <= 0) != (to_m <= 0)) {
            kept[count++] = v3_lerp(from, to, from_m / (from_m - to_m));
        }
    }
    memcpy(face->corners, kept, (size_t)count * sizeof *kept);
    face->count = count;
}

static bool is_wall(const Face *face) {
    Vec3 area = v3(0, 0, 0);
    for (int i = 2; i < face->count; i++) {
        area = v3_add(area, v3_cross(v3_sub(face->corners[i - 1], face->corners[0]),
                                     v3_sub(face->corners[i], face->corners[0])));
    }
    Vec3 normal = v3_unit(area);
    return normal.z < -LEAST_FACING && normal.y < cosf(radians(STEEPEST_RAMP_DEG));
}

static Block empty_block(const Prop *prop) {
    return (Block){.right_m = INFINITY, .left_m = -INFINITY, .prop = prop};
}

/* Takes a face from which what a wheel would roll over has been cut. */
static void widen_block(const Finder *finder, Face *face, Block *block) {
    cut(face, v3(0, 1, 0), finder->roof_m);
    cut(face, v3(0, 0, 1), finder->line->spacing_m);
    cut(face, v3(0, 0, -1), finder->line->spacing_m);
    for (int i = 0; i < face->count; i++) {
        block->right_m = lesser(block->right_m, face->corners[i].x - finder->half_width_m);
        block->left_m = greater(block->left_m, face->corners[i].x + finder->half_width_m);
    }
}

/* What a hull takes of the slice of road within a node's spacing each way. */
static Block slice(const Finder *finder, int node, const Hull *hull, const Prop *prop) {
    Block block = empty_block(prop);
    block.ramp = true;
    for (int i = 0; i < hull->face_count; i++) {
        Face face = face_of(hull, i, prop, &finder->roads[node]);
        cut(&face, v3(0, -1, 0), -finder->step_m);
        block.ramp = block.ramp && !is_wall(&face);
        widen_block(finder, &face, &block);
    }
    return block;
}

/* A slice reaches one node each way, and the rest of the car's length is made up here. */
static void add_block(const Finder *finder, int node, Block block) {
    float reach_m = finder->roads[node].half_width_m + BESIDE_M;
    if (block.right_m >= reach_m || block.left_m <= -reach_m) {
        return;
    }
    for (int i = node - finder->half_length + 1; i < node + finder->half_length; i++) {
        Blocks *blocks = &finder->blocks[racing_line_index(finder->line, i)];
        block.next = blocks->first;
        blocks->first = arena_copy(finder->arena, &block, sizeof block);
    }
}

static void add_hull(const Finder *finder, const Hull *hull, const Prop *prop) {
    Box bounds = box_empty();
    for (int i = 0; i < hull->corner_count; i++) {
        bounds = box_grow(bounds, hull->corners[i]);
    }
    bounds = box_transform(bounds, prop->transform);
    float spacing_m = finder->line->spacing_m;
    float radius_m = v3_length(v3_flat(box_size(bounds))) / 2 + spacing_m;

    for (int i = 0; i < finder->line->count;) {
        const RoadSample *road = &finder->roads[i];
        Vec3 away = v3_flat(v3_sub(box_centre(bounds), road->centre));
        float apart_m = v3_length(away) - radius_m;
        float reach_m = road->half_width_m + BESIDE_M;
        if (apart_m < reach_m && fabsf(v3_dot(away, road->forward)) < radius_m) {
            add_block(finder, i, slice(finder, i, hull, prop));
        }
        /* No node can be near until the road has had room to close the gap. */
        i += 1 + (int)greater((apart_m - finder->widest_m) / spacing_m, 0);
    }
}

typedef struct {
    const Finder *finder;
    const Track *track;
    int node;
} WallSearch;

static void add_wall(void *context, int item) {
    const WallSearch *search = context;
    const Facet *facet = &search->track->modelled.facets[item];
    if (facet->floor) {
        return;
    }
    const RoadSample *road = &search->finder->roads[search->node];
    Face face = {.count = COUNT_OF(facet->corners)};
    for (int i = 0; i < face.count; i++) {
        face.corners[i] = in_road_space(road, facet->corners[i]);
    }
    Block block = empty_block(&search->track->props[facet->prop]);
    cut(&face, v3(0, -1, 0), -search->finder->step_m);
    widen_block(search->finder, &face, &block);
    add_block(search->finder, search->node, block);
}

static void add_walls(const Finder *finder, const Track *track) {
    for (int i = 0; track->modelled.count > 0 && i < finder->line->count; i++) {
        const RoadSample *road = &finder->roads[i];
        float reach_m = road->half_width_m + BESIDE_M + finder->half_width_m;
        Vec3 slack = v3(finder->line->spacing_m, finder->roof_m, finder->line->spacing_m);
        Box right = box_around(road_point(road, -reach_m), slack);
        Box left = box_around(road_point(road, reach_m), slack);
        box_grid_visit(&track->modelled.grid, box_grow(box_grow(right, left.low), left.high),
                       add_wall, &(WallSearch){finder, track, i});
    }
}

Blocks *obstacles_find(Arena *arena, const RacingLine *line, const RoadSample *roads,
                       const Track *track, const ModelHulls *hulls, const Vehicle *vehicle) {
    Box car = vehicle->shape->bounds;
    Finder finder = {
        .arena = arena,
        .line = line,
        .roads = roads,
        .blocks = ARENA_ARRAY(arena, Blocks, line->count),
        .half_width_m = box_size(car).x / 2,
        .step_m = STEP_RADII * vehicle->shape->wheel_radius_m,
        .roof_m = car.high.y + vehicle->tuning->centre_height_m,
        .half_length = (int)ceilf(box_size(car).z / 2 / line->spacing_m),
    };
    for (int i = 0; i < line->count; i++) {
        finder.widest_m = greater(finder.widest_m, roads[i].half_width_m + BESIDE_M);
    }
    for (int i = 0; i < track->prop_count; i++) {
        const Prop *prop = &track->props[i];
        ModelHulls fixed = track_physics_fixed_hulls(prop, hulls);
        for (int j = 0; j < fixed.count; j++) {
            add_hull(&finder, &fixed.hulls[j], prop);
        }
    }
    add_walls(&finder, track);
    return finder.blocks;
}
