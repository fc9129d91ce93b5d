/* stones.h: the stones and clods that are flying in a world. */
#pragma once

#include "render/renderer.h"

#define WORLD_MOST_STONES 8192

/* Laid out as in shaders/stones.vert. */
typedef struct {
    Vec3 centre;
    float radius_m;
    Vec3 velocity_mps;
    float turn_rad;
    Vec3 colour;
    float roughness;
    Vec3 axis;   /* a unit vector that it tumbles about */
    float shape; /* any number from 0 to 1 for a lump, or from 1 to 2 for a flake, level unturned */
} Stone;

typedef struct {
    Stone all[WORLD_MOST_STONES];
    int count;
} StoneList;

/* Shows the list in place of the last. It is not copied, and must last until the next. */
void world_show_stones(RenderWorld *world, const StoneList *list);
