/* ground.h: all that never moves, as triangles to probe: the terrain, floors and solids.
 *
 * Triangles are found through a flat grid, which answers the small, local questions of wheels and
 * hulls several times faster than a tree, and takes no time to build. */
#pragma once

#include "core/arena.h"
#include "core/height_field.h"

/* The surface of a touch on the height field, which the caller knows better. */
#define GROUND_TERRAIN (-1)

typedef struct Ground Ground;

typedef struct {
    Vec3 corners[3]; /* anticlockwise seen from outside; the other side is never hit */
    int surface;
    bool floor;         /* bodies rest on it, as on a road; else it is the skin of a solid */
    Vec3 smooth_normal; /* of the curved surface that it stands for, or zero */
} GroundTriangle;

typedef struct {
    Vec3 normal;
    float depth_m; /* negative while there is still a gap */
    int surface;
} GroundTouch;

typedef void GroundVisit(void *context, const GroundTriangle *triangle);

/* The height field must outlive the ground. The triangles are copied. */
Ground *ground_create(Arena *arena, const HeightField *terrain, const GroundTriangle *triangles,
                      int count);

/* Visits, once each, the triangles whose bounds overlap the box, the terrain's too. */
void ground_visit(const Ground *ground, Box box, GroundVisit *visit, void *context);

/* How a point lies against the highest terrain or floor that is no higher than `ceiling_m`, if it
 * is within `reach_m` above that or anywhere below it. The terrain counts at any height. */
bool ground_touch_point(const Ground *ground, Vec3 point, float ceiling_m, float reach_m,
                        GroundTouch *out);

/* The share of the way from one point to another that is clear: 1 if nothing is hit. */
float ground_cast_ray(const Ground *ground, Vec3 from, Vec3 to);
