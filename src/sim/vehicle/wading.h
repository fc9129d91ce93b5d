/* wading.h: what standing water does to a car that is in it. */
#pragma once

#include "sim/vehicle/vehicle.h"

/* Drags at the tyres and the hull by how deep each lies, and bears some of the weight, for a tick.
 */
void wading_step(const Vehicle *vehicle, VehicleState *state, const Water *water);
