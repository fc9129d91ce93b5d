/* torn_parts.h: parts that have left their cars, as rigid bodies that flutter, tumble and stay.
 *
 * They have a step of their own after the cars', in which cars push them and are not pushed back,
 * so they cannot change a race. They rest outside the physics as loose props do. */
#pragma once

#include "sim/sim.h"

/* The parts' bodies come last in the physics, car by car. */
int torn_parts_body_count(const Sim *sim);
void torn_parts_shape_bodies(Sim *sim);

/* Sends off each part that has come quite loose, and moves them all. Call it after the cars' own
 * step, whose moves must still be at the head of `sim->moves`. */
void torn_parts_step(Sim *sim, SimEvents *events);

void torn_parts_describe(const CarState *car, DamageFrame *out);
