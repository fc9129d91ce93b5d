/* strays.h: cars set down away from the racing line, and where it is fair to set them down.
 *
 * What is drivable is judged here from the physics' own ground, and never from the drivers' grid.
 */
#pragma once

#include "core/random.h"
#include "racing.h"

/* Stands a car on the highest ground that is no higher than `at`, as though it had driven straight
 * there from the road at `left_at_m`. Its driver starts afresh. */
void stray_set_down(Session *session, int car, Vec3 at, float heading_rad, float left_at_m);

/* A spot that is `beside_m` from the nearest edge of the road, and from which the road there can
 * be reached over drivable ground: no steeper than 20 degrees, and 1.5 m clear of any solid. The
 * spot itself is that level, and clear, for 2.6 m all round. */
Vec3 stray_drivable_spot(const Sim *sim, Random *random, float beside_m, float *left_at_m);
