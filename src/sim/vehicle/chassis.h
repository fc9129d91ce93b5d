/* chassis.h: the motion of a vehicle's body and wheels through one tick. */
#pragma once

#include "sim/vehicle/vehicle.h"

/* The steering and the gear have been set already. */
void chassis_step(const Vehicle *vehicle, VehicleState *state, const VehicleWorld *world,
                  const CarControls *pedals);
