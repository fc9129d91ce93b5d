/* sky.h: a world's sky, and the light that comes from it. */
#pragma once

#include "content/track.h"
#include "render/gpu.h"

typedef struct Sky Sky;

typedef struct {
    const Track *track;
    Vec3 ground_colour; /* its mean, for the light that it throws back */
    Vec3 to_sun;
} SkyDesc;

/* Null on failure. */
Sky *sky_create(Arena *arena, GpuPool *pool, const SkyDesc *desc, Error *error);

/* It costs nothing unless the sun has moved. */
void sky_set_sun(Sky *sky, Vec3 to_sun);

/* Towards whatever casts the shadows: the sun, or at night the moon. */
Vec3 sky_to_light(const Sky *sky);

/* What suits open ground under this sky. */
float sky_exposure(const Sky *sky);

/* From 0 by day to 1 when the stars are out. */
float sky_night(const Sky *sky);

/* For shaders/common/daylight.glsl. */
void sky_bind(const Sky *sky);
