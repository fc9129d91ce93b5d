/* footprint.h: the outline, from above, of the part of a solid that a car on the land would hit. */
#pragma once

#include "core/height_field.h"
#include "physics/hull.h"

#define FOOTPRINT_SIDES 16

/* A convex polygon. Its first side faces along its length, so it fits a rail closely. */
typedef struct {
    Vec3 normals[FOOTPRINT_SIDES];
    float reaches_m[FOOTPRINT_SIDES]; /* of each side from the origin */
    Box bounds;
} Footprint;

/* False if a car would pass over the solid or under it. */
bool footprint_of(Arena *scratch, const Hull *hull, Mat4 transform, const HeightField *land,
                  Footprint *out);

/* Negative inside it. */
float footprint_distance_m(const Footprint *footprint, Vec3 point);
