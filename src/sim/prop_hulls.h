/* prop_hulls.h: the convex hulls of a track's models. A model is solid in its collision nodes or,
 * if it has none, in every node with a mesh. */
#pragma once

#include "content/track.h"
#include "physics/hull.h"

/* In the model's space. A model that no solid prop shows has none. */
typedef struct {
    Hull *hulls;
    int count;
} ModelHulls;

typedef struct {
    PointCloud *clouds;
    int count;
} ModelClouds;

/* The points that a model's hulls are to be wrapped round. */
ModelClouds prop_hulls_clouds(Arena *arena, const Track *track, int model);

ModelHulls prop_hulls_wrap(Arena *arena, const Track *track, int model);
