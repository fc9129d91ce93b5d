/* flight.h: seeing a take-off coming, and the pedals that level a car in the air.
 *
 * Whatever speeds the wheels up turns the body the other way: the throttle lifts the nose, and the
 * brake drops it. */
#pragma once

#include "ai/path.h"
#include "ai/situation.h"

/* From 0 to 1: how surely the ground is about to fall away. Whatever yaw a car has then, it keeps
 * until it lands. */
float flight_looming(const Situation *now, const Path *path);

/* Sets all but the steering. False for a hop that is too short to do anything in. */
bool flight_pedals(const Situation *now, const Path *path, CarControls *out);
