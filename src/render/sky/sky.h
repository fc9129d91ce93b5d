/* sky.h: a world's sky, and the light that comes from it. */
#pragma once

#include "content/track.h"
#include "render/sky/clouds.h"

typedef struct Sky Sky;

/* What must be drawn behind the clouds. */
typedef enum {
    SKY_DAY,
    SKY_NIGHT,
    SKY_GLOWING, /* a night with a deck of low cloud, which takes the place of heap clouds */
    SKY_DOME,
    SKY_KINDS
} SkyKind;

typedef struct {
    const Track *track;
    Vec3 ground_colour; /* its mean, for the light that it throws back */
    Vec3 to_sun;
} SkyDesc;

/* Null on failure. */
Sky *sky_create(Arena *arena, GpuPool *pool, const SkyDesc *desc, Error *error);

/* It costs nothing unless the sun has moved. A dome keeps its own sun. */
void sky_set_sun(Sky *sky, Vec3 to_sun);

/* Towards whatever casts the shadows: the sun, or at night the moon. */
Vec3 sky_to_light(const Sky *sky);

/* Not between sunset and moonrise, nor when cloud hides the moon. */
bool sky_casts_shadows(const Sky *sky);

/* What suits open ground under this sky. */
float sky_exposure(const Sky *sky);

/* From 0 by day to 1 once it is dark enough for lamps to be fully lit. */
float sky_darkness(const Sky *sky);

SkyKind sky_kind(const Sky *sky);

const Clouds *sky_clouds(const Sky *sky);

/* For shaders/common/daylight.glsl. */
void sky_bind(const Sky *sky);
