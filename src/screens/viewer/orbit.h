/* orbit.h: a camera that goes round what is on show, or round one part of it. */
#pragma once

#include "render/renderer.h"
#include "screens/viewer/showpiece.h"

#define ORBIT_LOWEST_DEG (-30)
#define ORBIT_HIGHEST_DEG 89

/* For `along_m`. */
#define ORBIT_WHOLE_TRACK (-1)

typedef enum {
    ORBIT_CAR,
    ORBIT_WHEELS, /* and on, in the order of the wheels */
    ORBIT_TARGET_COUNT = ORBIT_WHEELS + WHEEL_COUNT
} OrbitTarget;

/* Ends with a null. */
extern const char *const ORBIT_TARGET_NAMES[ORBIT_TARGET_COUNT + 1];

typedef struct {
    OrbitTarget target;  /* of a car */
    float along_m;       /* of a track: the place on its road that is looked at */
    float bearing_deg;   /* 0 ahead of the showpiece or along the road, 90 to its left */
    float elevation_deg; /* above the level of the target */
    float distance_m;    /* in the showpiece's own metres, whatever size it is shown at */
    Vec3 shift_m;        /* of the target, in the world */
} Orbit;

typedef struct {
    float nearest_m;
    float fitting_m; /* from which the target fills the picture */
    float furthest_m;
} OrbitRange;

OrbitRange orbit_range(const Orbit *orbit, const Showpiece *piece);

/* Goes back to where the target fills the picture. */
void orbit_fit(Orbit *orbit, const Showpiece *piece);

/* These two keep the orbit within its limits. */
void orbit_turn(Orbit *orbit, float bearing_deg, float elevation_deg);
void orbit_zoom(Orbit *orbit, const Showpiece *piece, float nearer_by_factor);

/* Moves the target so that the picture slides right and down, by shares of its height. */
void orbit_slide(Orbit *orbit, const Showpiece *piece, float fov_rad, Vec2 shares);

/* `aspect` is the view's width over its height, and `hidden` the shares of it that are covered at
 * the left and at the foot: the target is framed in the rest. The camera stays above the ground. */
RenderCamera orbit_camera(const Orbit *orbit, const Showpiece *piece, float aspect, Vec2 hidden);
