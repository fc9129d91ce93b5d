/* crowns.h: the crowns of a track's trees, which hide a car though only their trunks are solid. */
#pragma once

#include "content/track.h"

/* An upright cylinder. */
typedef struct {
    Vec3 base;
    float height_m;
    float radius_m;
} Crown;

typedef struct {
    Crown *items;
    int count;
} Crowns;

/* Any prop that is tall and slender is taken for a tree. */
Crowns crowns_find(Arena *arena, const Track *track);

bool crowns_hide(Crowns crowns, Vec3 eye, Vec3 place);
