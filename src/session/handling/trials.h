/* trials.h: the handling tests, in three groups. Each adds its figures to the list. */
#pragma once

#include "session/handling/aims.h"
#include "session/handling/handling.h"

typedef enum {
    ON_DIRT,
    ON_GRAVEL,
    ON_SAND,
    ON_MUD,
    TRIAL_SURFACES
} TrialSurface;

typedef struct {
    const Car *car;
    const ClassAims *aims;
    const Surfaces *surfaces;
    int surface_indices[TRIAL_SURFACES];
    int substeps;
} TrialDesc;

void trials_in_a_straight_line(const TrialDesc *desc, Measures *out);
void trials_of_cornering(const TrialDesc *desc, Measures *out);
void trials_of_ride(const TrialDesc *desc, Measures *out);

void measures_add(Measures *measures, Measure measure);
void measures_add_aimed(Measures *measures, const char *key, const char *label, float value,
                        Aim aim);
