#include "ai/craft/outlook.h"

#include "ai/line/line_spot.h"

#define STATION_S 0.21f
#define LEAST_STEP_M 2.0f

#define CORNER_STEP_M 6.0f
#define CORNER_STEPS 45
#define CORNER_SPEED_SHARE 0.8f
#define CORNER_CURVATURE_IPM 0.006f

static Corner next_corner(const Situation *now) {
    const RacingLine *line = &now->guide->lanes[LANE_BEST];
    int first = (int)floorf(now->place.distance_m / line->spacing_m);
    int stride = (int)ceilf(CORNER_STEP_M / line->spacing_m);
    int slowest = first;
    float slowest_mps = CORNER_SPEED_SHARE * racing_line_node(line, first)->speed_mps;
    for (int index = first + stride; index < first + CORNER_STEPS * stride; index += stride) {
        if (racing_line_node(line, index)->speed_mps < slowest_mps) {
            slowest_mps = racing_line_node(line, index)->speed_mps;
            slowest = index;
        } else if (slowest != first) {
            break;
        }
    }
    float bend_ipm = racing_line_node(line, slowest)->curvature_ipm;
    if (slowest == first || fabsf(bend_ipm) < CORNER_CURVATURE_IPM) {
        return (Corner){.inside = LANE_BEST};
    }
    float ahead_m = (float)(slowest - first) * line->spacing_m;
    return (Corner){now->place.distance_m + ahead_m,
                    ahead_m / (now->motion.speed_mps + FLT_EPSILON),
                    bend_ipm > 0 ? LANE_LEFT : LANE_RIGHT};
}

void outlook_survey(const Situation *now, Outlook *out) {
    const SurfaceDef *surfaces = now->sim->track->surfaces->defs;
    float tyre_grip = now->vehicle->tuning->axles[AXLE_FRONT].tyre.grip;
    Vec3 before[LANE_COUNT] = {0};
    out->corner = next_corner(now);
    out->step_m = greater(STATION_S * now->motion.speed_mps, LEAST_STEP_M);

    for (int i = 0; i < OUTLOOK_STATIONS; i++) {
        Station *station = &out->stations[i];
        station->distance_m = now->place.distance_m + (float)i * out->step_m;
        int surface = now->road->samples[road_index_at(now->road, station->distance_m)].surface;
        station->grip_mps2 = surfaces[surface].grip * tyre_grip * GRAVITY_MPS2;
        station->airborne = false;
        LineSpot spot = line_spot_at(&now->guide->lanes[LANE_BEST], station->distance_m);
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            LineNode node = line_spot_node(&now->guide->lanes[lane], spot);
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
