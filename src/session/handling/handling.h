/* handling.h: the proving-ground tests. Each drives a car through CarInput on the real simulation,
 * with no assists, and measures how it behaves (docs/cars.md). */
#pragma once

#include "content/car.h"
#include "content/surface.h"

#define MOST_MEASURES 48

/* A figure, and the range in which a good car has it. One that was never reached is infinite. */
typedef struct {
    const char *key; /* ends in its unit */
    const char *label;
    float value;
    float low;
    float high;
} Measure;

typedef struct {
    Measure items[MOST_MEASURES];
    int count;
} Measures;

typedef struct {
    const char *class_name; /* whose aims the car is held to */
    Measures usual;
    Measures fine;    /* the same, with the substep halved */
    Measures changes; /* from one to the other */
} HandlingReport;

/* Fails only if a surface that the tests need is missing. */
bool handling_measure(const Car *car, const Surfaces *surfaces, HandlingReport *out, Error *error);

static inline bool measure_passes(const Measure *measure) {
    return measure->value >= measure->low && measure->value <= measure->high;
}

/* Null if there is no such key. */
const Measure *measures_find(const Measures *measures, const char *key);
