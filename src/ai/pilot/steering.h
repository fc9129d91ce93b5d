/* steering.h: the angle of the front wheels that keeps a car on a path.
 *
 * On loose ground a car turns by slipping, and that slip takes a good part of a second to build. So
 * the driver works backwards: from the cornering that the path needs, to the slip of the tail that
 * gives it, to the yaw that brings that slip, to the slip of the front tyres that makes that yaw.
 * Opposite lock falls out of the same steps. */
#pragma once

#include "sim/vehicle/motion.h"

/* All are positive to the left. */
typedef struct {
    float miss_m;        /* from the car to the path */
    float bearing_rad;   /* from where the car points to where the path does */
    float curvature_ipm; /* a moment ahead */
    float bank;
} PathSense;

/* From where the car points to the way that it should go to join the path. */
float steering_aim_rad(const VehicleMotion *motion, PathSense path);

float steering_angle_rad(const Vehicle *vehicle, const VehicleMotion *motion, PathSense path);
