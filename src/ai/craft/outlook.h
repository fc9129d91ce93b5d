/* outlook.h: the road ahead of a driver, at evenly spaced stations, for weighing paths against. */
#pragma once

#include "ai/path.h"
#include "ai/situation.h"

#define OUTLOOK_STATIONS 20

/* One figure for each lane. */
typedef struct {
    float of[LANE_COUNT];
} Lanes;

typedef struct {
    float distance_m;
    float grip_mps2;
    float rightmost_m;
    float leftmost_m;
    bool airborne; /* on any lane */
    Lanes offset_m;
    Lanes curvature_ipm;
    Lanes speed_mps;
    Lanes length_m; /* from the station before */
} Station;

/* The slowest point of the next braking zone. */
typedef struct {
    float distance_m;
    float in_s;  /* at the present speed */
    Lane inside; /* LANE_BEST if no corner is near */
} Corner;

/* The first station is beside the car, and the last is about four seconds on. */
typedef struct {
    Station stations[OUTLOOK_STATIONS];
    float step_m;
    Corner corner;
} Outlook;

void outlook_survey(const Situation *now, Outlook *out);

static inline float lanes_mixed(const Lanes *lanes, LaneMix mix) {
    return lane_mix_of(mix, lanes->of[LANE_RIGHT], lanes->of[LANE_BEST], lanes->of[LANE_LEFT]);
}

static inline float station_offset_m(const Station *station, LaneMix mix) {
    float offset_m = lanes_mixed(&station->offset_m, mix);
    return offset_m + lane_mix_squeeze_m(mix, offset_m, station->rightmost_m, station->leftmost_m);
}
