/* rehearsal.h: a driver drives paths in its mind, through the traffic that it expects. */
#pragma once

#include "ai/craft/traffic.h"

/* What every path is weighed against. */
typedef struct {
    const Situation *now;
    Outlook outlook;
    Traffic traffic;
    float pace;      /* the share of the lanes' speeds that the driver keeps */
    float headway_s; /* that it leaves to a car in front */
    float miss_m;    /* how far it is to the left of its present path */
} Prospect;

/* A speed that must be got down to by a distance. */
typedef struct {
    float distance_m;
    float speed_mps;
    float braking_mps2;
} Pinch;

typedef struct {
    float cost_s;     /* the time that it takes, and penalties in the same coin */
    float held_up_s;  /* how much of that is lost behind other cars */
    Pinch pinch;      /* the most pressing that changing lanes or a hazard makes */
    unsigned leaders; /* a bit for each car that is in its way now */
    int clash_with;   /* the first car that it would run into sideways, or -1 */
    float clash_in_s;
    bool no_room; /* for two abreast, however kind that car is */
    float gained; /* how many of the cars ahead it would get by, counting drawing level as half */
} Outcome;

/* Gives each path's outcome. Four cost little more than one. */
void rehearse(const Prospect *prospect, const Path *paths, int count, Outcome *outcomes);

static inline float pinch_most_mps(const Pinch *pinch, float distance_m) {
    return sqrtf(square(pinch->speed_mps) +
                 2 * pinch->braking_mps2 * greater(pinch->distance_m - distance_m, 0));
}
