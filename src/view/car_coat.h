/* car_coat.h: a car's paint, number, dirt and lamps, as the renderer's coat. */
#pragma once

#include "render/coats.h"
#include "session/entrant.h"
#include "sim/frame.h"

/* One for each of the model's materials, by its name (docs/cars.md). */
const CoatPart *car_coat_parts(Arena *arena, const Model *model);

Coat car_coat(const Entrant *entrant, const CarFrame *frame);
