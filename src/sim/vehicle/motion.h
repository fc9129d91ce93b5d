/* motion.h: what a driver feels of a car. AI drivers and the players' assists both steer by it. */
#pragma once

#include "sim/vehicle/vehicle.h"

/* Angles are positive to the left. */
typedef struct {
    Axes axes;
    float speed_mps; /* over the ground, in any direction */
    float forward_mps;
    float yaw_radps;
    float slip_rad;       /* from where the car points to where it goes; 0 at a crawl or backing */
    float front_slip_rad; /* the same at the front axle: wheels at this angle roll freely */
    float rear_slip_rad;
    float peak_slip_rad; /* at which the front tyres grip best on the ground that they are on */
    float grip;          /* of the front tyres on that ground */

    /* As shares of the slip at the peak of grip. */
    float wheelspin;   /* of the driven wheels */
    float driven_slip; /* the same with their sideways slip too */
    float lock_up;     /* of the worst wheel */

    bool on_ground;
} VehicleMotion;

VehicleMotion vehicle_motion(const Vehicle *vehicle, const VehicleState *state,
                             const Surfaces *surfaces);

/* The `steer` of a CarInput that turns the front wheels to an angle. */
float vehicle_steer_for(const Vehicle *vehicle, float angle_rad);
