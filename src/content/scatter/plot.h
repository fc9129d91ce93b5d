/* plot.h: one square of the land at a time, with just the road and the props that matter in it. */
#pragma once

#include "content/track.h"

#define OUTLINE_AXES 13

/* A convex shape round a model: its extent along a cube's axes and all of its diagonals. */
typedef struct {
    Range extents[OUTLINE_AXES];
    float radius_m; /* from its origin, as seen from above */
    float foot_m;   /* the same, of the part that meets the ground */
} Outline;

typedef struct {
    const Outline *outline;
    Mat4 to_model;
    Box bounds;
} Obstacle;

typedef struct {
    const Track *track;
    Outline *outlines; /* of each of the track's models */
    Obstacle *obstacles;
    float side_m;
    int columns;
    int rows;

    /* The square that it was last moved to. */
    Vec2 corner;  /* the least x and z */
    Range road_m; /* every place in it is this far from the road's edge */
    int *near_samples;
    int near_sample_count; /* or -1 until they are needed */
    int *near_obstacles;
    int near_obstacle_count; /* likewise */
} Plot;

Plot plot_create(Arena *arena, const Track *track);
void plot_move(Plot *plot, int column, int row);

/* From the nearest edge of the road, as seen from above. It is negative on the road. */
float plot_road_distance_m(Plot *plot, float x_m, float z_m);

bool plot_is_inside_prop(Plot *plot, Vec3 place);
