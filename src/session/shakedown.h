/* shakedown.h: tries a track out with the content's first car: a full grid, and one lap. */
#pragma once

#include "session/race_content.h"
#include "settings/settings.h"
#include "sim/sim.h"

#define SHAKEDOWN_MOST_SNAGS 8

typedef struct {
    int slot; /* 0 is pole position */
    Vec3 position;
    int other_slot; /* of the car that it stands in, or -1 */
} BlockedSlot;

typedef struct {
    BlockedSlot slots[MAX_CARS];
    int count;
} BlockedGrid;

/* The slots where a car touches something, or does not stay, before the green light. */
BlockedGrid shakedown_grid(const RaceContent *content);

/* A place that the driver could not get past without a reset. */
typedef struct {
    float distance_m; /* along the road */
    Vec3 position;
    Notice notice; /* what the marshal made of it; none if the car merely made no headway */
} Snag;

typedef struct {
    Snag snags[SHAKEDOWN_MOST_SNAGS];
    int snag_count;
    float lap_s; /* from the grid; 0 with any snag */
} ShakedownLap;

/* Drivers make mistakes, so a snag counts only if it catches a second driver too. After each the
 * car is carried past it, so that the later ones are found as well. */
ShakedownLap shakedown_lap(const RaceContent *content, const Settings *settings);
