/* daylight.h: the colours of the sky and of its light, from where the sun stands.
 *
 * Colours are linear, and 1 is the brightness of a white surface that faces the noon sun. */
#pragma once

#include "core/maths.h"

/* Laid out as the block in shaders/common/daylight.glsl. */
typedef struct {
    Vec3 to_light; /* the sun, or at night the moon */
    float night;   /* 0 to 1: how far the stars are out */
    Vec3 light;
    float exposure; /* that suits this light */
    Vec3 to_sun;
    float haze_ipm; /* the share of light that each metre of air replaces */
    Vec3 zenith;
    float cloud_cover;
    Vec3 horizon;
    float unused_1;
    Vec3 glow; /* of the sky round the sun */
    float unused_2;
    Vec3 from_sky; /* the diffuse light on a level surface */
    float unused_3;
    Vec3 from_ground; /* the same on one that faces down */
    float unused_4;
} Daylight;

Daylight daylight_of(Vec3 to_sun, Vec3 ground_colour);
