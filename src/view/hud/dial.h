/* dial.h: the rev counter, with the speed, the gear, the pedals and any boost inside it. */
#pragma once

#include "sim/frame.h"
#include "ui/canvas.h"
#include "view/hud/readout.h"

/* The scale ends a little past the engine's limit, and is red from there. */
void dial_draw(Canvas *canvas, const CarFrame *car, const EngineDef *engine, Measure speed,
               Vec2 centre, float radius_px);
