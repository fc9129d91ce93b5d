/* ground.h: all that never moves, as triangles to probe: the terrain, floors, walls and solids. */
#pragma once

#include "core/arena.h"
#include "core/height_field.h"

/* The surface of a touch on the height field, which the caller knows better. */
#define GROUND_TERRAIN (-1)

typedef struct Ground Ground;

/* What it is to a body. Tyres feel all alike. */
typedef enum {
    GROUND_SKIN,  /* nothing: it is the face of a convex solid, which is hit as a whole */
    GROUND_FLOOR, /* bodies rest on it, as on a road */
    GROUND_WALL   /* bodies hit it, from either side */
} GroundKind;

typedef struct {
    Vec3 corners[3]; /* anticlockwise seen from the side that tyres feel */
    int surface;
    GroundKind kind;
    Vec3 smooth_normal; /* of the curved surface that it stands for, or zero */
} GroundTriangle;

typedef struct {
    Vec3 normal;
    float depth_m; /* negative while there is still a gap */
    int surface;
} GroundTouch;

typedef void GroundVisit(void *context, const GroundTriangle *triangle);

/* The height field and the triangles must outlive the ground. */
Ground *ground_create(Arena *arena, const HeightField *terrain, const GroundTriangle *triangles,
                      int count);

/* Visits, once each, the triangles whose bounds overlap the box, the terrain's too. */
void ground_visit(const Ground *ground, Box box, GroundVisit *visit, void *context);

void ground_visit_walls(const Ground *ground, Box box, GroundVisit *visit, void *context);

/* How a point lies against the highest terrain or floor that is no higher than `ceiling_m`, if it
 * is within `reach_m` above that or anywhere below it. The terrain counts at any height. */
bool ground_touch_point(const Ground *ground, Vec3 point, float ceiling_m, float reach_m,
                        GroundTouch *out);

/* The share of the way from one point to another that is clear: 1 if nothing is hit. */
float ground_cast_ray(const Ground *ground, Vec3 from, Vec3 to);
