/* damage_frame.h: what crashes have done to a car, as far as it can be seen or heard. */
#pragma once

#include "content/car.h"

#define CAR_MOST_DENTS 8

/* In the car's space. */
typedef struct {
    Vec3 centre;   /* where the blow fell */
    Vec3 push_m;   /* how far that place has been driven in, and which way */
    float reach_m; /* nothing further from the centre has moved */
} Dent;

typedef struct {
    float looseness; /* 0 fixed, 1 about to go */
    bool torn;
    Pose pose; /* once torn: of its centre in the world, with the axes that it had on the car */
} PartFrame;

/* Zeroed, the car is whole. */
typedef struct {
    Dent dents[CAR_MOST_DENTS];
    int dent_count;
    PartFrame parts[CAR_MOST_PARTS]; /* in the order of the car's */
    float body;                      /* these three are from 0, whole, to 1, ruined */
    float engine;
    float steering;
    bool wrecked;    /* out of the race */
    float wrecked_s; /* for which it has been */
} DamageFrame;
