#include "ai/pilot/drift.h"

#define WIDEST_RADIUS_M 40.0f
#define BEST_RADIUS_M 25.0f

/* Of their grip, that sliding tyres keep. */
#define LEAST_SLIDING_SHARE 0.9f
#define BEST_SLIDING_SHARE 0.95f

float drift_suits(const Situation *now, const LineNode *node, float distance_m) {
    const RoadSample *road = &now->road->samples[road_index_at(now->road, distance_m)];
    const SurfaceDef *surface = &now->sim->track->surfaces->defs[road->surface];
    return ramp(1 / WIDEST_RADIUS_M, 1 / BEST_RADIUS_M, fabsf(node->curvature_ipm)) *
           ramp(LEAST_SLIDING_SHARE, BEST_SLIDING_SHARE, surface->sliding_grip_share);
}
