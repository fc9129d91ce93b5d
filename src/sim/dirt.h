/* dirt.h: the dust and mud that a car gathers. They change only its looks, but are simulated so
 * that every view of a race, however late it begins, shows the same car. */
#pragma once

#include "sim/vehicle/vehicle.h"

/* One tick's worth, from what each tyre is rolling and sliding on. */
void dirt_step(Dirt *dirt, const Vehicle *vehicle, const VehicleState *state,
               const Surfaces *surfaces);
