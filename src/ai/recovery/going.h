/* going.h: what the ground, and whatever stands on it now, means to one car. */
#pragma once

#include "ai/situation.h"

#define GOING_DISCS 3 /* that stand for a car's outline */
#define MOST_SNAGS 4

/* A metre of road in the race's direction, where one of open, level land costs 1. Being cheaper,
 * it brings a car on to the road at a slant. */
#define GOING_ROAD_COST 0.55f

typedef struct {
    Vec3 centre; /* at a height of zero */
    float radius_m;
} Disc;

/* Places where a car has been stopped by something that the grid does not show. */
typedef struct {
    Vec3 places[MOST_SNAGS];
    int count; /* ever noted; the newest replace the oldest */
} Snags;

typedef struct {
    const Situation *now;
    const OffRoadGrid *grid;
    float half_width_m;
    float discs_ahead_m[GOING_DISCS]; /* of the rear axle, from tail to nose */
    float tightest_ipm;               /* the curvature that it can be sure of steering */
    float climbs[MAX_SURFACES];       /* the steepest grade that it can pull away on */
    float drags[MAX_SURFACES];        /* as a share of its weight */

    Disc obstacles[GOING_DISCS * MAX_CARS + MOST_SNAGS]; /* the snags, and cars that stand near */
    int obstacle_count;
} Going;

Going going_now(const Situation *now, const Snags *snags);

/* Of a metre's travel in a level direction: 1 or more, and infinite if the car cannot do it. */
float going_cost(const Going *going, const OffRoadCell *cell, Vec3 direction);

/* From a point at a height of zero to the nearest of the obstacles. */
float going_obstacle_room_m(const Going *going, Vec3 point);

/* Whether another car can be hit: it is solid, and on this one's level. */
bool going_can_hit(const Situation *now, int other);

static inline const RoadSample *going_road_beside(const Situation *now) {
    return &now->road->samples[road_index_at(now->road, now->place.distance_m)];
}

/* The turn, positive to the left, that would face the car along the road. */
static inline float going_road_turn_rad(const Situation *now) {
    return angle_wrap(v3_heading_rad(going_road_beside(now)->forward) -
                      v3_heading_rad(now->motion.axes.forward));
}

/* The middle of the car's rear axle, which always moves the way that the car points. */
Vec3 going_rear_axle(const Situation *now);

/* What a metre costs besides, with only this much to spare beside the car. */
static inline float going_squeeze_cost(float spare_m) {
    const float ample_m = 1.2f, cost_at_none = 2.5f;
    return cost_at_none * square(ramp(ample_m, 0, spare_m));
}
