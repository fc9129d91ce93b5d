/* dial.h: the rev counter, with the speed, the gear, the pedals and any boost inside it. */
#pragma once

#include "sim/frame.h"
#include "ui/canvas.h"
#include "view/hud/readout.h"

/* The scale ends a little past the engine's limit, and is red from there. */
void dial_draw(Canvas *canvas, const CarFrame *car, const EngineDef *engine, Measure speed,
               Vec2 centre, float radius_px);

/* The speed and the gear alone, over a bar of revs, for a view with a dashboard of its own. */
void dial_draw_strip(Canvas *canvas, const CarFrame *car, const EngineDef *engine, Measure speed,
                     Rect area);
