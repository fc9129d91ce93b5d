/* lamp.h: a point or spot light, as glTF's KHR_lights_punctual describes one. */
#pragma once

#include "core/maths.h"

#define LAMP_MOST_RANGE_M 500
#define LAMP_MOST_INTENSITY_CD 1e7f
#define LAMP_USUAL_RADIUS_M 0.2f

typedef struct {
    Vec3 position;
    Vec3 direction;    /* a unit vector along a spot's axis */
    Vec3 intensity_cd; /* its linear colour times its candela */
    float range_m;     /* its light is eased to nothing there */
    float inner_rad;   /* from the axis; a spot fades between these two */
    float outer_rad;   /* up to a right angle; 0 makes it a point light */
    float flatten;     /* above 1, a level spot is this many times as wide as it is tall */
    float radius_m;    /* of what glows, which widens its highlights */
    float throw_m;     /* a focused beam's light is nearly level this far, and only then falls */
    float glare;       /* 1 shows the lamp itself as a point of light, and 0 does not */
    int id;            /* the same from frame to frame; a world numbers its own below 0 */
} Lamp;

static inline bool lamp_is_spot(const Lamp *lamp) {
    return lamp->outer_rad > 0;
}

/* Of its strongest colour. */
static inline float lamp_peak_cd(const Lamp *lamp) {
    return glms_vec3_max(lamp->intensity_cd);
}

/* Square to a spot's axis, and as near to the world's up as that allows. */
Vec3 lamp_up(const Lamp *lamp);

/* About the light of its strongest colour on a surface that faces it. */
float lamp_lux_at(const Lamp *lamp, Vec3 place);

/* For a lamp that is given no range: where its light has become too faint to miss. */
float lamp_natural_range_m(const Lamp *lamp);

/* As in glTF, a scale moves it, but changes neither its range nor its intensity. */
Lamp lamp_moved(const Lamp *lamp, Mat4 transform);

/* A sphere round all that it lights: the centre, and the radius in w. */
Vec4 lamp_bounds(const Lamp *lamp);
