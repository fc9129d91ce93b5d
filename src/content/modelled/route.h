/* route.h: the way along a road that is modelled, from a model's nodes and from its meshes. */
#pragma once

#include "content/modelled/mesh_ground.h"
#include "content/modelled/route_nodes.h"
#include "content/road.h"

typedef struct {
    RoadPoint *points;
    int count;
    bool closed;
} Route;

/* The nodes named road_000 onward, in order and about the model's origin; there may be none. A
 * point's width is 0 unless its node is scaled. It is closed if its ends are near each other. */
bool route_of_nodes(Arena *arena, const Model *model, float scale, Route *out, Error *error);

typedef struct {
    float step_m;

    /* For a road that keeps one width, and whose ends must stay where they are; otherwise 0. Where
     * the mesh is about that wide the route is centred on it. */
    float width_m;
} RouteFit;

/* Follows rough points over the ground, and gives points a step apart that lie on it. Where the
 * rough ones have no width, these are centred between the road's edges, and take that. */
bool route_fit(Arena *arena, const MeshGround *ground, Route rough, RouteFit fit, Route *out,
               Error *error);

/* Gives each sample that is not laid the height, bank and surface of the ground under it. */
void route_drape(Road *road, const MeshGround *ground);
