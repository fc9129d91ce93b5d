/* helmet.h: the driver's head, which is thrown about by the car and looks into corners. */
#pragma once

#include "sim/frame.h"

/* A zeroed helmet is upright. */
typedef struct {
    bool following;
    int resets;
    Vec3 velocity_mps;      /* the car's, as of the last step */
    Vec3 acceleration_mps2; /* filtered, along the car's axes */
    float steer;            /* filtered */
} Helmet;

void helmet_advance(Helmet *helmet, const CarFrame *car, float step_s);

/* Which way it is thrown, from -1 to 1 along each of the car's axes. */
Vec3 helmet_sway(const Helmet *helmet);

/* From rest, in the model's space. */
Mat4 helmet_motion(const Helmet *helmet, Vec3 neck);
