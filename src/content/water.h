/* water.h: a track's standing water (docs/tracks.md).
 *
 * A sheet is level, and shows wherever the ground is lower. The sea is a sheet without bounds. */
#pragma once

#include "core/maths.h"

#define WATER_MOST_SHEETS 16

/* Beyond this depth no car can wade. */
#define WATER_DEEP_M 0.6f

/* The level where there is no water, which is under any ground. */
#define WATER_NONE_M (-1e6f)

typedef struct {
    float level_m;
    Vec3 colour;     /* of the light that comes back out of deep water */
    float clarity_m; /* the depth at which the bed is all but lost */
    float waves;     /* 0 for a mirror, 1 for a stiff chop */

    bool bounded; /* by this rectangle */
    Vec3 middle;
    Vec3 along; /* its own +Z */
    float half_width_m;
    float half_length_m;
} WaterSheet;

/* Zeroed, there is none. */
typedef struct {
    WaterSheet sheets[WATER_MOST_SHEETS];
    int count;
    int surface; /* what a tyre feels under it */
} Water;

/* Of the highest sheet whose bounds hold a place, or WATER_NONE_M. The ground may yet stand above
 * it. */
float water_level_m(const Water *water, float x_m, float z_m);

/* How far under water a point is, or 0. */
float water_depth_m(const Water *water, Vec3 point);

/* What a tyre feels at a point on the ground, which out of the water is `dry_surface`. */
int water_surface_at(const Water *water, Vec3 point, int dry_surface);

/* The level of the sheet that has no bounds, or WATER_NONE_M. */
float water_sea_level_m(const Water *water);
