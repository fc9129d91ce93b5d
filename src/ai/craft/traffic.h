/* traffic.h: the cars round a driver, and where it expects them to go.
 *
 * It reads only what can be seen from a cockpit: where a car is, how it moves, and its brake
 * lights. So it reads a player as well as it does another AI driver. */
#pragma once

#include "ai/craft/outlook.h"

#define FORECAST_STEPS 14
#define FORECAST_STEP_S 0.35f
#define MOST_RIVALS 6

/* How quickly any car is taken to get back up to its pace. */
#define GAINING_MPS2 3.5f

/* Another car at this moment, in the road's terms. */
typedef struct {
    int car;
    float ahead_m; /* along the road, from middle to middle */
    float gap_m;   /* from nose to tail; negative once they overlap */
    float offset_m;
    float along_mps;
    float across_mps;
    float facing;   /* the cosine of its heading from the road's */
    float brake;    /* from 0 to 1 */
    float length_m; /* the distances between the two cars' middles at which they touch */
    float width_m;
} Sighting;

typedef struct {
    float distance_m; /* unwrapped to suit the viewer's */
    float offset_m;
    float speed_mps;
    Lanes lanes_m; /* their offsets there */
} Moment;

/* A car that is racing. It is expected to keep its pace, and its place among the lanes. */
typedef struct {
    Sighting seen;
    Moment moments[FORECAST_STEPS];
    bool in_tow; /* it is behind and in line, so that keeping clear is its business */
} Rival;

/* A car that has stopped or spun, and the stretch of road that it may slide over. */
typedef struct {
    int car;
    float from_m; /* the distances and offsets that the viewer's middle must keep out of */
    float to_m;
    float rightmost_m;
    float leftmost_m;
} Hazard;

typedef struct {
    Rival rivals[MOST_RIVALS]; /* the nearest, in order */
    Hazard hazards[MAX_CARS];
    int rival_count;
    int hazard_count;
} Traffic;

Sighting traffic_sight(const Situation *now, int car);
void traffic_forecast(const Situation *now, Traffic *out);

/* The fastest from which a driver keeps `headway_s` behind a car that is `gap_m` ahead. */
float traffic_following_mps(float gap_m, float lead_mps, float headway_s);
Four traffic_following_four_mps(Four gap_m, Four lead_mps, float headway_s);
