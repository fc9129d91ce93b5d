/* tuning_wheel.h: each tyre's friction circle, load and surface, laid out as on the car.
 *
 * The dot is the ground's force on the tyre over its load, with forwards up. The ring is the
 * tyre's peak grip on this surface, before load sensitivity: a dot on it has nothing in hand. */
#pragma once

#include "view/hud/tuning_overlay.h"

void tuning_wheels_draw(Canvas *canvas, const TuningSubject *subject, Rect area, float unit_px);
