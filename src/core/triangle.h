/* triangle.h: the geometry of three corners, which run anticlockwise seen from the front. */
#pragma once

#include "core/height_field.h"

Box triangle_bounds(const Vec3 corners[3]);

/* Zero for one with no area. */
Vec3 triangle_normal(const Vec3 corners[3]);

/* Whether it faces up and lies straight under or over the point, and at what height. */
bool triangle_height_at(const Vec3 corners[3], Vec3 point, HeightSample *out);

/* How far a ray goes before it meets either side, or infinity. `direction` has a length of one. */
float triangle_ray_m(const Vec3 corners[3], Vec3 from, Vec3 direction);
