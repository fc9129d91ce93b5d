/* car_limits.h: a car as a point with tyres, an engine and brakes, for planning.
 *
 * Cornering comes first. At a share s of the most that the tyres can give sideways, 1 - s * s of
 * their grip is left for driving or braking. That is less than a circle of grip would leave,
 * because on a real car the pedals also shift the load. */
#pragma once

#include "sim/vehicle/vehicle.h"

#define LIMITS_SPEED_STEPS 24

/* All floats, so that it can be hashed as bytes. */
typedef struct {
    float tyre_grip;      /* of the axle that has less */
    float tipping_grip;   /* the sideways grip at which it would lift its inner wheels */
    float driven_share;   /* of its weight, at rest */
    float shift_per_grip; /* more of that, as driving moves the load back */
    float brakes_mps2;
    float air_drag_ipm;
    float top_mps;
    float engine_mps2[LIMITS_SPEED_STEPS + 1]; /* from rest to the top speed */
    float turning_ipm;                         /* of its middle, on full lock */
    float width_m;
    float droop_m; /* how far its wheels can fall, and rise */
    float bump_m;
    float landing_mps; /* the hardest that its suspension takes */
} CarLimits;

/* The ground under a place on a line. All floats too. */
typedef struct {
    float grip;
    float rolling_drag;
    float ploughing_drag_spm;
    float slope_sine; /* positive uphill */
    float bank_sine;  /* positive raises the left */
    float upright;    /* the share of the car's weight that presses on the ground */
    float crest_ipm;  /* how sharply it falls away; 0 in a dip */
} Going;

/* The most by which the speed can change, drag and slope included, as each part allows. Where the
 * corner asks for more grip than there is, the tyres' two add up to less than nothing. */
typedef struct {
    float traction_mps2;
    float engine_mps2;
    float tyre_braking_mps2;
    float brakes_mps2;
} Reach;

CarLimits car_limits_of(const Vehicle *vehicle);

/* With no slope or crest. */
Going going_of(const SurfaceDef *surface, float bank);

Reach car_limits_reach(const CarLimits *limits, const Going *going, float speed_mps,
                       float curvature_ipm);

/* The speed at which a corner takes all of the grip, or else the top speed. */
float car_limits_cornering_mps(const CarLimits *limits, const Going *going, float curvature_ipm);

static inline float reach_gaining_mps2(Reach reach) {
    return lesser(reach.traction_mps2, reach.engine_mps2);
}

static inline float reach_braking_mps2(Reach reach) {
    return lesser(reach.tyre_braking_mps2, reach.brakes_mps2);
}
