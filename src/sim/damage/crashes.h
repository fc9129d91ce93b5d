/* crashes.h: turns what the cars hit in a tick into events, damage, lost parts and wrecks. */
#pragma once

#include "sim/sim.h"

/* What the car is driven by in this tick: its driver's input, unless it is a wreck. */
CarInput crashes_impair(Sim *sim, int index, CarInput input);

/* Takes each contact of a car's hull, and the event that reports it. */
void crashes_note_hit(Sim *sim, const Contact *contact, const SimEvent *hit);

/* After the contacts. `before_mps` is the velocity that the car began the tick with. */
void crashes_watch(Sim *sim, int index, Vec3 before_mps, SimEvents *events);

void crashes_describe(const Sim *sim, int index, DamageFrame *out);
