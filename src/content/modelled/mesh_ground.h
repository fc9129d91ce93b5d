/* mesh_ground.h: ground that an artist has modelled, as triangles in the world: the meshes of a
 * track's own model and of its modules. Unlike a prop it need not be convex. */
#pragma once

#include "core/box_grid.h"
#include "core/height_field.h"

typedef struct {
    Vec3 corners[3];
    Vec3 smooth_normal; /* the mean of its vertices' */
    int surface;
    int look;    /* the same for facets that an eye would take for one kind of ground */
    int prop;    /* that draws it */
    bool floor;  /* it faces up, and can be driven on; anything else is a wall, on both sides */
    bool buried; /* it is a module's footing, which the land may cover */
} Facet;

typedef struct {
    const Facet *facets;
    int count; /* with none, the rest is zero too */
    Box bounds;
    BoxGrid grid;
    bool is_land; /* it is the country round the road too, and does not just stand on the terrain */
} MeshGround;

typedef struct {
    const Facet *facet; /* null if there is none */
    float height_m;
    Vec3 normal;
} MeshFloor;

/* The facets must outlive it. */
MeshGround mesh_ground_create(Arena *arena, const Facet *facets, int count);

/* Of the floors over or under a point that have room for a car on them, the nearest to it. A height
 * of plus or minus infinity finds the highest or the lowest. */
MeshFloor mesh_ground_floor(const MeshGround *ground, Vec3 point);

/* Whether any facet lies across a short line. */
bool mesh_ground_blocks(const MeshGround *ground, Vec3 from, Vec3 to);
