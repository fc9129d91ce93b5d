/* damage_gauge.h: the car from above, with what has been hurt in colour. A whole car has none. */
#pragma once

#include "sim/damage_frame.h"
#include "ui/canvas.h"

/* The ring round it is what is left of the body. */
void damage_gauge_draw(Canvas *canvas, const DamageFrame *damage, const CarShape *shape,
                       Vec2 centre, float radius_px);
