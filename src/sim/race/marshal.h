/* marshal.h: watches each car, tells its driver what is wrong, and resets it when it must.
 * A wreck is left where it stops, and earns no more progress. */
#pragma once

#include "sim/sim.h"

/* `from` is where the car began the tick, and `pressed` the buttons that went down in it. */
void marshal_watch(Sim *sim, int index, Vec3 from, unsigned pressed, SimEvents *events);

/* Sets a car down at rest, with its progress at that place. */
void marshal_set_down(Sim *sim, int car, RoadPlace place);

/* Whether a car should be drawn as one that others pass through. A wreck is only as they near. */
bool marshal_shows_ghost(const Sim *sim, int car);
