#include "session/handling/aims.h"

/* A light car is short, so whoops pitch it more. A truck has travel to spare in the drop. */
static const ClassAims CLASSES[] = {
    {
        .name = "light",
        .under_kg = 1100,
        .launch_s = {3.5f, 5.5f},
        .top_speed_kmh = {140, 175},
        .braking_m = {34, 54},
        .circle_g = {0.75f, 1.05f},
        .roll_deg = {3, 8},
        .drop_travel_percent = {85, 100},
        .drop_settled_s = {0, 2},
        .whoops_percent = {0, 65},
    },
    {
        .name = "buggy",
        .under_kg = 2000,
        .launch_s = {4, 6.5f},
        .top_speed_kmh = {165, 205},
        .braking_m = {38, 58},
        .circle_g = {0.7f, 1},
        .roll_deg = {4, 9},
        .drop_travel_percent = {85, 100},
        .drop_settled_s = {0, 2},
        .whoops_percent = {0, 50},
    },
    {
        .name = "truck",
        .under_kg = INFINITY,
        .launch_s = {4.5f, 7},
        .top_speed_kmh = {180, 220},
        .braking_m = {42, 64},
        .circle_g = {0.65f, 0.9f},
        .roll_deg = {6, 12},
        .drop_travel_percent = {70, 100},
        .drop_settled_s = {0, 2.5f},
        .whoops_percent = {0, 50},
    },
};

const ClassAims *class_aims_for(const CarTuning *tuning) {
    const ClassAims *aims = CLASSES;
    while (tuning->mass_kg >= aims->under_kg) {
        aims++;
    }
    return aims;
}
