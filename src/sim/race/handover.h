/* handover.h: carries a race on in another simulation, whose track or cars have been edited. */
#pragma once

#include "sim/sim.h"

/* `sim` is new, and has as many cars. Each keeps its speed, its laps and its place on the ground,
 * or is moved on to the road if that has left it. Gives false, and leaves the cars on the grid, if
 * the race has not begun, or a circuit has become a stage or a stage a circuit. */
bool handover(Sim *sim, const Sim *old);
