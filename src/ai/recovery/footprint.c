#include "ai/recovery/footprint.h"

/* Above the land: what is lower is driven over, and what is higher is driven under. */
#define LOWEST_M 0.22f
#define HIGHEST_M 2.6f

/* With y measured from the land under it. */
static Vec3 corner_over_land(const Hull *hull, int corner, Mat4 transform,
                             const HeightField *land) {
    Vec3 point = mat4_point(transform, hull->corners[corner]);
    point.y -= height_field_height_m(land, point.x, point.z);
    return point;
}

static Vec3 towards_height(Vec3 from, Vec3 to, float height_m) {
    return from.y == height_m ? from : v3_lerp(from, to, (height_m - from.y) / (to.y - from.y));
}

/* The ends of what is left of the hull's edges between those heights. Gives their number. */
static int cut_edges(const Hull *hull, const Vec3 *corners, Vec3 *points) {
    int count = 0;
    for (int face = 0; face < hull->face_count; face++) {
        int first = hull->ring_starts[face];
        int end = hull->ring_starts[face + 1];
        for (int i = first; i < end; i++) {
            /* The face on the edge's other side runs the other way, and gives its other end. */
            Vec3 from = corners[hull->rings[i]];
            Vec3 to = corners[hull->rings[i + 1 < end ? i + 1 : first]];
            if (greater(from.y, to.y) >= LOWEST_M && lesser(from.y, to.y) <= HIGHEST_M) {
                points[count++] =
                    v3_flat(towards_height(from, to, clamp(from.y, LOWEST_M, HIGHEST_M)));
            }
        }
    }
    return count;
}

static Vec3 furthest_from(Vec3 from, const Vec3 *points, int count) {
    Vec3 furthest = from;
    for (int i = 0; i < count; i++) {
        if (v3_distance(from, points[i]) > v3_distance(from, furthest)) {
            furthest = points[i];
        }
    }
    return furthest;
}

static Footprint outline(const Vec3 *points, int count) {
    Vec3 end = furthest_from(points[0], points, count);
    float length_rad = v3_heading_rad(v3_sub(furthest_from(end, points, count), end));
    Footprint footprint = {.bounds = box_empty()};
    for (int side = 0; side < FOOTPRINT_SIDES; side++) {
        Vec3 normal = v3_from_heading(length_rad + 2 * PI * (float)side / FOOTPRINT_SIDES);
        footprint.normals[side] = normal;
        footprint.reaches_m[side] = -INFINITY;
        for (int i = 0; i < count; i++) {
            footprint.reaches_m[side] =
                greater(footprint.reaches_m[side], v3_dot(points[i], normal));
        }
    }
    for (int i = 0; i < count; i++) {
        footprint.bounds = box_grow(footprint.bounds, points[i]);
    }
    return footprint;
}

bool footprint_of(Arena *scratch, const Hull *hull, Mat4 transform, const HeightField *land,
                  Footprint *out) {
    Vec3 *corners = ARENA_ARRAY(scratch, Vec3, hull->corner_count);
    for (int i = 0; i < hull->corner_count; i++) {
        corners[i] = corner_over_land(hull, i, transform, land);
    }
    Vec3 *points = ARENA_ARRAY(scratch, Vec3, hull->ring_starts[hull->face_count]);
    int count = cut_edges(hull, corners, points);
    if (count > 0) {
        *out = outline(points, count);
    }
    return count > 0;
}

float footprint_distance_m(const Footprint *footprint, Vec3 point) {
    float distance_m = -INFINITY;
    for (int side = 0; side < FOOTPRINT_SIDES; side++) {
        distance_m = greater(distance_m,
                             v3_dot(point, footprint->normals[side]) - footprint->reaches_m[side]);
    }
    return distance_m;
}
