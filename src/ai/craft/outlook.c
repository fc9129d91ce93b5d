#include "ai/craft/outlook.h"

#define STATION_S 0.21f
#define LEAST_STEP_M 2.0f

void outlook_survey(const Situation *now, Outlook *out) {
    const SurfaceDef *surfaces = now->sim->track->surfaces->defs;
    float tyre_grip = now->vehicle->tuning->axles[AXLE_FRONT].tyre.grip;
    Vec3 before[LANE_COUNT] = {0};
    out->step_m = greater(STATION_S * now->motion.speed_mps, LEAST_STEP_M);

    for (int i = 0; i < OUTLOOK_STATIONS; i++) {
        Station *station = &out->stations[i];
        station->distance_m = now->place.distance_m + (float)i * out->step_m;
        int surface = now->road->samples[road_index_at(now->road, station->distance_m)].surface;
        station->grip_mps2 = surfaces[surface].grip * tyre_grip * GRAVITY_MPS2;
        station->airborne = false;
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            LineNode node = racing_line_at(&now->guide->lanes[lane], station->distance_m);
            station->airborne |= node.airborne;
            station->rightmost_m = node.rightmost_m;
            station->leftmost_m = node.leftmost_m;
            station->offset_m.of[lane] = node.offset_m;
            station->curvature_ipm.of[lane] = node.curvature_ipm;
            station->speed_mps.of[lane] = node.speed_mps;
            station->length_m.of[lane] = i > 0 ? v3_distance(before[lane], node.position) : 0;
            before[lane] = node.position;
        }
    }
}
