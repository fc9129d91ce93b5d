/* exhibit_damage.h: the damage that the viewer shows, which suits any car's shape. */
#pragma once

#include "sim/damage_frame.h"

/* As `amount` goes from 0 to 1, the car is hit harder and in more places. Parts near the blows come
 * loose, and then lie on the ground beside a car that stands at the world's origin. */
DamageFrame exhibit_damage(const CarShape *shape, float amount);
