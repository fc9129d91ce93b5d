/* feel.h: what a driver knows of each axle's tyres, with the chatter of rough ground smoothed out.
 */
#pragma once

#include "ai/situation.h"

typedef struct {
    float grip_n;   /* the most force that its two tyres can give under their present loads */
    float along;    /* the share of that which drives the car; negative when braking */
    float across;   /* and which pushes it to the left */
    float spin;     /* the slip ratio, as a share of the one at the peak of grip */
    float peak_rad; /* the slip angle at the peak of grip */
} AxleFeel;

typedef struct {
    AxleFeel axles[AXLE_COUNT];
    float pull_nm; /* the yaw from one side driving or braking harder, as differentials make it */
} TyreFeel;

void feel_step(TyreFeel *feel, const Situation *now);

/* The driver's idea of a tyre: the share of the peak slip angle that gives a share of its grip
 * sideways. One that is spinning or locking needs more. */
float feel_slip_for(float across, float spin);

/* The share of its grip with which a tyre drives, at shares of both peak slips. */
float feel_drive_at(float spin, float slip);
