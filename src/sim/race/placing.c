#include "sim/race/placing.h"

#include "content/road_crossings.h"

#define POLE_SETBACK_M 5.0f
#define SLOT_STAGGER_M 4.5f
#define SLOT_OFFSET_SHARE 0.6f /* of the way to the road's edge */
#define MOST_SLOT_OFFSET_M 3.0f

#define RESET_SPACING_M 10.0f
#define MOST_RESET_STEPS 20
#define END_CLEARANCE_M 5.0f

/* A reset point is near level, is out of the way of any crossing, and has a run-up to anything
 * steep. */
#define MOST_STANDING_GRADE 0.14f
#define MOST_RUN_UP_GRADE 0.2f
#define RUN_UP_M 40

RoadPlace placing_grid_slot(const Track *track, int slot) {
    float distance_m = track->start_m - POLE_SETBACK_M - SLOT_STAGGER_M * (float)slot;
    float half_width_m = road_sample_at(&track->road, distance_m).half_width_m;
    float offset_m = lesser(half_width_m * SLOT_OFFSET_SHARE, MOST_SLOT_OFFSET_M);
    return (RoadPlace){distance_m, slot % 2 == 0 ? offset_m : -offset_m};
}

static bool can_start_from(const Road *road, float distance_m) {
    int first = road_index_at(road, distance_m);
    for (int i = 0; i < RUN_UP_M; i++) {
        if (road->samples[road_index(road, first + i)].grade > MOST_RUN_UP_GRADE) {
            return false;
        }
    }
    return fabsf(road->samples[first].grade) <= MOST_STANDING_GRADE &&
           road_crossing_at(road, first, ROAD_VERGE_M) == ROAD_NO_CROSSING;
}

RoadPlace placing_reset_point(const Road *road, float distance_m) {
    float lap_start_m = road->closed ? floorf(distance_m / road->length_m) * road->length_m : 0;
    float point_m =
        lap_start_m + floorf((distance_m - lap_start_m) / RESET_SPACING_M) * RESET_SPACING_M;
    for (int step = 0; step < MOST_RESET_STEPS; step++) {
        float earlier_m = point_m - (float)step * RESET_SPACING_M;
        if (can_start_from(road, earlier_m)) {
            point_m = earlier_m;
            break;
        }
    }
    if (!road->closed) {
        point_m = clamp(point_m, END_CLEARANCE_M, road->length_m - END_CLEARANCE_M);
    }
    return (RoadPlace){.distance_m = point_m};
}

Pose placing_pose(const Road *road, RoadPlace place) {
    RoadSample sample = road_sample_at(road, place.distance_m);
    return (Pose){road_point(&sample, place.offset_m),
                  quat_facing(sample.forward, road_normal(&sample))};
}
