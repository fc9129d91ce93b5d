/* flight.h: the pedals that level a car in the air.
 *
 * Whatever speeds the wheels up turns the body the other way: the throttle lifts the nose, and the
 * brake drops it. */
#pragma once

#include "ai/path.h"
#include "ai/situation.h"

/* Sets all but the steering. False for a hop that is too short to do anything in. */
bool flight_pedals(const Situation *now, const Path *path, CarControls *out);
