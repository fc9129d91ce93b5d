/* plain_lamps.h: lamplight by a plain loop over every lamp, as the manual words it. */
#pragma once

#include "content/lamp.h"

/* On a surface with this normal, or with a zero one on a surface that faces each lamp. */
Vec3 plain_lux(const Lamp *lamps, int count, Vec3 place, Vec3 normal);
