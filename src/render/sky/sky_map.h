/* sky_map.h: a small picture of the sky above the horizon, and the diffuse light that it gives.
 *
 * Rows crowd towards the horizon, where the sky changes fastest. Columns are spread evenly round a
 * diamond, which a shader can find with no arctangent (see shaders/common/daylight.glsl). */
#pragma once

#include "core/maths.h"

#define SKY_MAP_COLUMNS 128
#define SKY_MAP_ROWS 40
#define HARMONIC_TERMS 9

typedef struct {
    Vec3 texels[SKY_MAP_ROWS][SKY_MAP_COLUMNS];
} SkyMap;

/* Spherical harmonics of the first three orders, as the factors of 1, x, y, z, xy, yz, zx,
 * 3yy - 1 and xx - zz of a normal. They are padded as a uniform block wants them. */
typedef struct {
    Vec4 terms[HARMONIC_TERMS];
} Harmonics;

/* The sine of a row's elevation. The first row is the horizon, and the last the zenith. */
static inline float sky_map_height(int row) {
    return square((float)row / (SKY_MAP_ROWS - 1));
}

/* The level unit vector of a column. */
Vec3 sky_map_bearing(int column);

static inline Vec3 sky_map_direction(Vec3 bearing, int row) {
    float height = sky_map_height(row);
    return v3_add_scaled(v3(0, height, 0), bearing, sqrtf(1 - square(height)));
}

void sky_map_scale(SkyMap *map, float gain);

/* Blurs each row over about an eighth of the way round. */
void sky_map_smear(SkyMap *map);

/* The light on a white surface, with black below the horizon. */
Harmonics sky_map_diffuse(const SkyMap *map);

Vec3 harmonics_at(const Harmonics *harmonics, Vec3 normal);

static inline float luminance(Vec3 colour) {
    return v3_dot(colour, v3(0.2126f, 0.7152f, 0.0722f));
}
