/* car_lamps.h: the light that a car's lamps give, worked out from its model (docs/cars.md). */
#pragma once

#include "render/lamps.h"
#include "sim/frame.h"

#define CAR_MOST_FITTINGS 8

#define FITTING_SIDES 2

/* The piece of the model that a lamp shines from. */
typedef struct {
    Vec3 place; /* in the car's space */
    int part;   /* or -1 */
} Lens;

/* One lamp, or a pair to either side of it that share its light. */
typedef struct {
    Lamp lamp; /* in the car's space */
    float half_gap_m;
    Lens lenses[FITTING_SIDES]; /* left and right; the same, if it is no pair */
    bool brakes;                /* it is dim until the pedal is pressed */
} Fitting;

typedef struct {
    Fitting fittings[CAR_MOST_FITTINGS];
    int count;
} CarLamps;

CarLamps car_lamps_find(const Car *car);

/* Adds the lamps of one of a race's cars, whose headlamps are dimmer among others unless it is at
 * `subject`. A pair draws together as it gets further from `eye`, and is then one lamp. A lamp
 * whose lens is crushed or torn off is left out. */
void car_lamps_show(const CarLamps *lamps, const CarFrame *cars, int car_count, int index, Vec3 eye,
                    Vec3 subject, LampList *out);
