#include "ai/parking.h"

#define ABREAST 3
#define ROW_PITCH_M 6.8f
#define BAY_WIDTH_M 3.0f
#define FIRST_ROW_FROM_END_M 8.0f

#define LANE_CHANGE_M 40.0f
#define SLOWING_MPS2 4.5f
#define IN_BAY_M 0.5f

/* Each row fills from its middle. */
static const float BAYS_TO_THE_LEFT[ABREAST] = {0, 1, -1};

/* Or as near to that place as the road allows. */
static LaneMix mix_through(const TrackGuide *guide, RoadPlace place) {
    Path path = path_through(guide, place);
    LineNode node = path_at(&path, guide, place.distance_m);
    float lacking_m = place.offset_m - node.offset_m;
    LaneMix mix = path.to;
    mix.edge = copysignf(1, lacking_m);
    float room_m = lane_mix_squeeze_m(mix, node.offset_m, node.rightmost_m, node.leftmost_m);
    mix.edge *= fabsf(room_m) > fabsf(lacking_m) ? fabsf(lacking_m / room_m) : 1;
    return mix;
}

Parking parking_plan(const Situation *now, const Path *raced) {
    int place = now->car->standing.position - 1;
    int row = place / ABREAST;
    RoadPlace bay = {now->road->length_m - FIRST_ROW_FROM_END_M - ROW_PITCH_M * (float)row,
                     BAY_WIDTH_M * BAYS_TO_THE_LEFT[place % ABREAST]};
    float to_go_m = bay.distance_m - now->place.distance_m;
    return (Parking){
        path_change(raced, now->sim->track->finish_m, LANE_CHANGE_M, mix_through(now->guide, bay)),
        to_go_m > IN_BAY_M ? sqrtf(2 * SLOWING_MPS2 * to_go_m) : 0,
    };
}
