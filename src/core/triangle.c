#include "core/triangle.h"

#include <cglm/ray.h>

Box triangle_bounds(const Vec3 corners[3]) {
    return box_grow(box_grow((Box){corners[0], corners[0]}, corners[1]), corners[2]);
}

Vec3 triangle_normal(const Vec3 corners[3]) {
    return v3_unit(v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0])));
}

bool triangle_height_at(const Vec3 corners[3], Vec3 point, HeightSample *out) {
    for (int i = 0; i < 3; i++) {
        Vec3 edge = v3_sub(corners[(i + 1) % 3], corners[i]);
        if (v3_cross(edge, v3_sub(point, corners[i])).y < 0) {
            return false;
        }
    }
    Vec3 normal = triangle_normal(corners);
    if (normal.y <= 0) {
        return false;
    }
    *out = (HeightSample){point.y - v3_dot(v3_sub(point, corners[0]), normal) / normal.y, normal};
    return true;
}

float triangle_ray_m(const Vec3 corners[3], Vec3 from, Vec3 direction) {
    Vec3 a = corners[0], b = corners[1], c = corners[2]; /* cglm takes nothing as const */
    float distance_m;
    bool hit = glm_ray_triangle(from.raw, direction.raw, a.raw, b.raw, c.raw, &distance_m);
    return hit ? distance_m : INFINITY;
}
