/* wheel_blur.h: the cage in which a car's wheel is blurred (docs/wheel-blur.md). */
#pragma once

#include "content/car.h"
#include "render/cage.h"

/* In the space of car_view_hub. It is the model's nearest `blurcage`, mirrored and scaled if that
 * was made for another wheel; a model without one gets a cage that fits the wheel's own shape. */
Cage wheel_blur_cage(Arena *arena, const Car *car, int wheel);
