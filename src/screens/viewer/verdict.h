/* verdict.h: the chief figures of the handling tests, for a car as it is and as it was saved. */
#pragma once

#include "content/car.h"
#include "content/surface.h"

#define VERDICT_FIGURES 6

typedef struct {
    const char *caption;
    const char *unit;
    int decimals;
    const char *key; /* among the tests' measures */
} VerdictFigure;

extern const VerdictFigure VERDICT_FIGURE_LIST[VERDICT_FIGURES];

/* Zeroed, it has not been measured. */
typedef struct {
    const char *class_name;
    float values[VERDICT_FIGURES]; /* infinite for one that was never reached */
    bool met[VERDICT_FIGURES];     /* whether it is within its aim */
    int aims_met;                  /* these two are of all the tests */
    int aims;
} Trials;

typedef struct {
    Trials now;
    Trials saved;
    bool outdated; /* the car has changed since `now` */
} Verdict;

/* It takes about half a second, and may run on a worker. */
bool verdict_measure(const Car *car, const Surfaces *surfaces, Trials *out, Error *error);
