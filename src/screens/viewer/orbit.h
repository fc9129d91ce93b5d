/* orbit.h: a camera that goes round a car on show, or round one corner of it. */
#pragma once

#include "content/car.h"
#include "render/renderer.h"

#define ORBIT_LOWEST_DEG (-30)
#define ORBIT_HIGHEST_DEG 89
#define ORBIT_NEAREST_M 0.5
#define ORBIT_FURTHEST_M 20

typedef enum {
    ORBIT_CAR,
    ORBIT_WHEELS, /* and on, in the order of the wheels */
    ORBIT_TARGET_COUNT = ORBIT_WHEELS + WHEEL_COUNT
} OrbitTarget;

/* Ends with a null. */
extern const char *const ORBIT_TARGET_NAMES[ORBIT_TARGET_COUNT + 1];

typedef struct {
    OrbitTarget target;
    float bearing_deg;   /* 0 ahead of the car, 90 to its left */
    float elevation_deg; /* above the level of the target */
    float distance_m;
} Orbit;

/* The distance from which the target fills the picture. */
float orbit_fitting_distance_m(OrbitTarget target, const CarShape *shape);

/* These two keep the orbit within its limits. */
void orbit_turn(Orbit *orbit, float bearing_deg, float elevation_deg);
void orbit_zoom(Orbit *orbit, float nearer_by_factor);

/* `aspect` is the view's width over its height, and `hidden_share` how much of that width is
 * covered on the left: the target is framed in the rest. The camera stays above the ground. */
RenderCamera orbit_camera(const Orbit *orbit, const CarShape *shape, float aspect,
                          float hidden_share);
