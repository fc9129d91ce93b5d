/* instruments.h: the needles and lights of a dashboard, known by their nodes' names (docs/cars.md).
 */
#pragma once

#include "sim/frame.h"

typedef enum {
    INSTRUMENT_RPM_NEEDLE,
    INSTRUMENT_SPEED_NEEDLE,
    INSTRUMENT_BOOST_NEEDLE,
    INSTRUMENT_RPM_LIGHT,
    INSTRUMENT_GEAR_LIGHT
} InstrumentKind;

typedef struct {
    InstrumentKind kind;
    int node;     /* the nodes under it go with it */
    float figure; /* what a needle reads at the end of its sweep, or what a light comes on at */
    Vec3 pivot;   /* these two are in the model's space */
    Vec3 axis;    /* away from the driver */
} Instrument;

typedef struct {
    Instrument *all;
    int count;
} Instruments;

Instruments instruments_find(Arena *arena, const Car *car);

/* From rest, in the model's space. A light that is off shrinks to a speck. */
Mat4 instrument_motion(const Instrument *instrument, const CarFrame *car);
