/* arc.h: the flight of something thrown, planned as it starts, so that nothing need be stepped. */
#pragma once

#include "core/maths.h"

typedef struct {
    Vec3 start;
    Vec3 velocity_mps;
    float seconds;
} Arc;

/* The shares of its speed that a thing keeps, square to the ground and along it. */
typedef struct {
    float rebound;
    float skid;
} Bounce;

static inline Vec3 arc_place(const Arc *arc, float time_s) {
    Vec3 place = v3_add_scaled(arc->start, arc->velocity_mps, time_s);
    place.y -= GRAVITY_MPS2 * square(time_s) / 2;
    return place;
}

static inline Vec3 arc_velocity_mps(const Arc *arc, float time_s) {
    return v3_add_scaled(arc->velocity_mps, V3_UP, -GRAVITY_MPS2 * time_s);
}

/* How far something goes for each m/s that it starts with, as the air slows it. */
static inline float coasted_s(float lag_s, float age_s) {
    return lag_s * age_s / (lag_s + age_s);
}

/* Ends the arc where it comes down through a plane that it starts `height_m` above. */
void arc_end_at_plane(Arc *arc, Vec3 normal, float height_m, float longest_s);

/* The hop that follows an arc which ends on a plane. */
Arc arc_bounced(const Arc *arc, Vec3 normal, Bounce bounce, float longest_s);

/* Where something is on a row of arcs, as an arc that starts there. After the last it lies still.
 */
Arc arcs_follow(const Arc *arcs, int count, float age_s);
