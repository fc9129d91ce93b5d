/* section.h: feels across modelled ground for the edges of a road. */
#pragma once

#include "content/modelled/mesh_ground.h"

#define SECTION_ANY_LOOK (-1)

typedef struct {
    const MeshGround *ground;
    int looks[2]; /* the road has either of these; SECTION_ANY_LOOK leaves only walls and drops */
} Roadway;

/* The floor nearest a point, which does not fall through the crack between two planks. */
MeshFloor section_floor(const MeshGround *ground, Vec3 point);

/* The facet of the commonest look within a metre or so of a point on a floor, and so never that of
 * a painted line; or null. */
const Facet *section_usual_facet(const MeshGround *ground, Vec3 point);

/* How far the road runs from a point on it, in a level direction, to a wall, a drop or another kind
 * of ground. Infinity if that is over `reach_m`. */
float section_edge_m(const Roadway *way, Vec3 from, Vec3 direction, float reach_m);

/* The point if it is on the road; or else the nearest one to either side that is, if there is one.
 */
Vec3 section_find_road(const Roadway *way, Vec3 point, Vec3 left, float reach_m);
