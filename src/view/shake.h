/* shake.h: the trembling of a camera after a blow. It only turns, so it never enters a wall. */
#pragma once

#include "core/maths.h"

/* Zeroed, it is still. */
typedef struct {
    float strength; /* 1 is the hardest */
    float age_s;
} Shake;

void shake_start(Shake *shake, float strength);
void shake_advance(Shake *shake, float step_s);

/* A camera's rotation, shaken. */
Quat shake_turn(const Shake *shake, Quat rotation);
