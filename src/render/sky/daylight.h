/* daylight.h: the light of sun, moon and sky, as the shaders take it.
 *
 * Colours are linear, and 1 is about the brightness of a white surface that faces the noon sun. */
#pragma once

#include "content/track/sky.h"
#include "render/sky/air.h"

/* Laid out as the block in shaders/common/daylight.glsl. */
typedef struct {
    Vec3 to_light; /* the sun, or at night the moon; never below the horizon */
    float night;   /* 0 to 1: how far the stars are out */
    Vec3 light;
    float exposure; /* that suits open ground in this light */
    Vec3 to_sun;
    float cloud_cover;
    Vec3 to_moon;
    float cirrus_cover;
    Vec3 haze_ipm;     /* the share of light that each metre of air replaces */
    float cloud_share; /* of the sky that is hidden by cloud, on average */
    Vec3 from_sky;     /* the diffuse light on a level surface */
    float dome_gain;
    Vec3 ground_colour;
    float dome_turn_rad;
    Vec3 to_cloud_light; /* the sun still lights clouds after it has set */
    float sky_shown;     /* the share of its light that the sky is drawn with */
    Vec3 cloud_light;
    float unused_1;
    Vec3 cirrus_light;
    float unused_2;
    Vec3 cloud_colour; /* on average */
    float unused_3;
    Harmonics diffuse; /* of the sky above the horizon */
} Daylight;

/* Also draws the clear sky into `map`. Everything but `to_light` and `to_cloud_light` changes
 * smoothly with the sun, and those jump from sun to moon while their lights are out. */
Daylight daylight_of_air(Air *air, const SkyDef *def, Vec3 to_sun, SkyMap *map);

/* For a sky that is given, with its sun taken out. */
Daylight daylight_of_map(const SkyMap *map, const SkyDef *def, Vec3 to_light, Vec3 light);
