/* dents.h: a car's dents, in a short list that merges them as it fills. */
#pragma once

#include "sim/damage_frame.h"

#define DENT_MOST_DEPTH_M 0.35f

typedef struct {
    Dent items[CAR_MOST_DENTS];
    int count;
} Dents;

/* The depth is in proportion to the energy at first, and levels off towards the most. Two blows in
 * one place leave what one with the energy of both would. `way` is a unit vector. */
void dents_add(Dents *dents, Vec3 centre, Vec3 way, float half_width_m, float energy_jpkg);
