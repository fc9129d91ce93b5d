/* cage.h: the closed surface that wraps a spinning thing, on which its blur is drawn.
 *
 * Everything here is in the hub's space, whose X axis is the axle. */
#pragma once

#include "core/arena.h"
#include "core/maths.h"

#include <stdint.h>

typedef struct {
    Vec3 *points;
    uint32_t *indices; /* triangles, anticlockwise seen from outside */
    int point_count;
    int index_count;
} CageMesh;

typedef enum {
    CAGE_FINE,
    CAGE_MIDDLING,
    CAGE_COARSE, /* for a cage that is small in the picture */
    CAGE_CRUDE,  /* and for one that is a few pixels across */
    CAGE_DETAILS
} CageDetail;

/* The cylinder that holds a mesh however it is turned. */
typedef struct {
    float low_x_m;
    float high_x_m;
    float radius_m;
} CageExtent;

typedef struct {
    CageMesh meshes[CAGE_DETAILS];
} Cage;

/* The surface of revolution that fits closely round all that `shape` sweeps. At each distance from
 * the axle it reaches as far to either side as the shape does, so it dips into a dished rim. The
 * shape must not lie wholly on the axle. */
Cage cage_around(Arena *arena, const CageMesh *shape);

CageExtent cage_extent(const CageMesh *mesh);

/* A copy of them all as one mesh, with their indices in the same order. */
CageMesh cage_mesh_join(Arena *arena, const CageMesh *parts, int count);
