/* route.h: the next few car lengths of a way back into the race, forwards and in reverse.
 *
 * Backing out, turning round, going round a rock and rejoining are all the same search, over arcs
 * that the car can steer. */
#pragma once

#include "ai/recovery/going.h"

#define ROUTE_STEP_M 1.5f
#define ROUTE_MOST_POINTS 36

/* Where the middle of the rear axle is to be, and how it gets there from the point before. */
typedef struct {
    float x_m;
    float z_m;
    float heading_rad;
    float curvature_ipm; /* positive with the wheels turned left */
    float most_mps;
    bool backwards;
    bool on_road; /* some of the car is */
} RoutePoint;

typedef struct {
    RoutePoint points[ROUTE_MOST_POINTS]; /* the first is where the car was */
    int count;
    int next;     /* the point that the car is making for */
    bool rejoins; /* it ends on the road, facing along it */
} Route;

typedef enum {
    ROUTE_FOUND,
    ROUTE_HEMMED_IN, /* there is a way back, but no room to drive to it just now */
    ROUTE_NO_WAY_BACK
} RouteResult;

/* The route begins with a retreat of that many steps, in reverse if they are negative. Its work is
 * bounded, and its working room is on the stack: about half a megabyte. */
RouteResult route_plan(const Going *going, int retreat_steps, Route *out);

static inline Vec3 route_position(const RoutePoint *point) {
    return v3(point->x_m, 0, point->z_m);
}
