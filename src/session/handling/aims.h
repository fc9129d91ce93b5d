/* aims.h: what the handling tests ask of a car, where that depends on its class. */
#pragma once

#include "content/car_tuning.h"

typedef struct {
    float low;
    float high;
} Aim;

typedef struct {
    const char *name;
    float under_kg; /* a car is in the first class that it is light enough for */
    Aim launch_s;
    Aim top_speed_kmh;
    Aim braking_m;
    Aim circle_g;
    Aim roll_deg;
    Aim drop_travel_percent;
    Aim drop_settled_s;
    Aim whoops_percent;
} ClassAims;

const ClassAims *class_aims_for(const CarTuning *tuning);
