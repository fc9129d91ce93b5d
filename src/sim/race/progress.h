/* progress.h: how far along the road a car has come.
 *
 * There are no gates to miss. Progress follows the car along the road at any height, and beside it
 * too, for as long as it gains little more than the car has truly driven since it left the road. */
#pragma once

#include "content/road.h"

/* Both are measured from the road's edge: a car nearer than the first is on the road. */
#define PROGRESS_ROADSIDE_M (ROAD_VERGE_M + 1)
#define PROGRESS_LOST_BESIDE_M 100.0f

/* What one trip off the road may save: enough to clip a corner. */
#define PROGRESS_ALLOWED_SAVING_M 12.0f

typedef struct {
    RoadPlace place; /* where the car is; like the next two, unwrapped over the laps */
    float earned_m;  /* as far as counts */
    float left_at_m; /* what it had earned when it was last on the road */
    float detour_m;  /* driven since then */
} Progress;

typedef enum {
    COURSE_ON_ROAD,
    COURSE_BESIDE_ROAD,
    COURSE_CUT,  /* further on than it has driven */
    COURSE_LOST, /* far from the road, far under it, or on a stretch far behind */
} Course;

Progress progress_at(float distance_m);

/* Call it for each short move of the car. */
Course progress_step(Progress *progress, const Road *road, Vec3 position, float moved_m);
