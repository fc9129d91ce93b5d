/* parking.h: where a car stops after a stage: in rows at the end of the road, the winner's first.
 */
#pragma once

#include "ai/path.h"
#include "ai/situation.h"

typedef struct {
    Path path;
    float most_mps;
} Parking;

/* `raced` is the path on which it crossed the line. */
Parking parking_plan(const Situation *now, const Path *raced);
