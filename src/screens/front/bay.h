/* bay.h: a place in the paddock. When its car is changed, one drives off and the next pulls up.
 *
 * The bays lie side by side along +X, with the first at the origin, and the cars face +Z. */
#pragma once

#include "screens/viewer/exhibit.h"

#define BAY_PITCH_M 3.5f
#define NO_CAR (-1)

typedef struct {
    int kind;   /* in the catalogue, or NO_CAR */
    Vec3 paint; /* linear */
} BayCar;

typedef struct {
    BayCar staying;
    BayCar leaving;
    float left_from_m; /* where that was when it set off */
    float changed_s;   /* how long ago */
    float dropped_s;   /* the same, of the last drop on to its springs */
    float stiffness;   /* as CarSetup has it */
    int changes;
} Bay;

/* With that car at rest in it. */
Bay bay_create(BayCar car, float stiffness);

/* Once a frame, with the car that should be there. New springs are shown off with a drop. */
void bay_advance(Bay *bay, BayCar car, float stiffness, float step_s);

/* The car that stays, or that which leaves. `place` is the bay's, from 0. */
CarFrame bay_car_frame(const Bay *bay, int place, bool leaving, const Car *car,
                       const Surfaces *surfaces);
