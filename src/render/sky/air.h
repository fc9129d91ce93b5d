/* air.h: light scattered by a planet's air, after Hillaire, "A Scalable and Production Ready Sky
 * and Atmosphere Rendering Technique" (2020): molecules, dust and ozone, scattered any number of
 * times.
 *
 * The light above the air has a strength of 1, which is that of a white surface facing it. A
 * `height` is the sine of an angle above the horizon. */
#pragma once

#include "core/arena.h"
#include "core/maths.h"
#include "render/sky/sky_map.h"

typedef struct Air Air;

/* `haze` is 0 for the cleanest air, and 1 for a dry and dusty day. */
Air *air_create(Arena *arena, float haze);

/* The share of a light that gets through to an altitude. It is 0 behind the planet. */
Vec3 air_transmittance(const Air *air, float altitude_km, float light_height);

/* Adds the sky that a light makes. Skies are traced for a ladder of elevations, each when it is
 * first needed, and blended, so a moving light costs little and changes smoothly. */
void air_add_sky(Air *air, Vec3 to_light, Vec3 strength, SkyMap *map);
