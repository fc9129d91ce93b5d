/* way_back.h: the cost of getting back into the race, from each cell between a car and the road.
 *
 * Where a car may rejoin depends on where it left and how far it has driven since, so this is found
 * for one car at one moment, in a window of the grid. It leads only to road that the marshal would
 * allow and that is on land, and never over any other stretch. */
#pragma once

#include "ai/recovery/frontier.h"
#include "ai/recovery/going.h"

#define WAY_BACK_CELLS 176 /* to a side of the window, which has the car in its middle */

typedef struct {
    const Going *going;
    GridSpot corner;
    float costs[WAY_BACK_CELLS * WAY_BACK_CELLS];
    uint8_t marks[WAY_BACK_CELLS * WAY_BACK_CELLS];
} WayBack;

typedef struct {
    float cost;        /* infinite where no way is known */
    float heading_rad; /* in which the way sets off */
} WayOn;

/* False if there is no way back. The frontier is only working room. */
bool way_back_find(WayBack *way, const Going *going, bool on_road, Frontier *frontier);

WayOn way_back_from(const WayBack *way, Vec3 point);

/* Of being on the road at a distance. It is zero beside the car, and falls from there on. */
static inline float way_back_road_cost(const Situation *now, float distance_m) {
    return GOING_ROAD_COST * (now->place.distance_m - distance_m);
}
