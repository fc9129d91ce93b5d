/* car_coat.h: a car's paint, number, dirt and lamps, as the renderer's coat. */
#pragma once

#include "render/coats.h"
#include "session/entrant.h"
#include "sim/frame.h"

#define CAR_BRAKE_LIGHT_MATERIAL "brake_light"
#define CAR_HEADLIGHT_MATERIAL "headlight"

/* One for each of the model's materials, by its name (docs/cars.md). */
const CoatPart *car_coat_parts(Arena *arena, const Model *model);

/* Whether its brake lights are on. */
bool car_is_braking(const CarFrame *frame);

Coat car_coat(const Entrant *entrant, const CarFrame *frame);
