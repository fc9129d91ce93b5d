/* drift.h: whether to take a hairpin with the tail hung out, and how far along with that a car is.
 *
 * In a tight bend the front tyres give up first, while the rear ones still have grip to spare. With
 * the tail out and the driven wheels spinning, all of that grip pushes the car round the bend, and
 * the car already points down the next straight. It pays only where sliding tyres keep their grip,
 * and the engine can spin them. */
#pragma once

#include "ai/path.h"
#include "ai/pilot/feel.h"

typedef enum {
    DRIFT_NONE,
    DRIFT_FLICKING, /* with the handbrake */
    DRIFT_HOLDING,  /* with the throttle */
} DriftStage;

typedef struct {
    DriftStage stage;
    float flicked_s; /* since it began */
    float apex_ipm;
    float amount; /* from 0 to 1 */
    float daring; /* the same, but from the approach on: it comes in faster for a drift */
} Drift;

/* A drift ends as soon as it is not `allowed`. `tail` is a share of the peak slip angle. */
void drift_step(Drift *drift, const Situation *now, const Path *path, bool allowed, float tail);
