/* track_physics.h: a track, its props and its cars as a collision world. */
#pragma once

#include "sim/sim.h"

/* A prop's hulls, of those of all the models; or none, if it is loose or not solid. */
static inline ModelHulls track_physics_fixed_hulls(const Prop *prop, const ModelHulls *hulls) {
    return prop->solid && !prop_is_loose(prop) ? hulls[prop->model] : (ModelHulls){0};
}

/* Makes the simulation's loose props and its physics, in which the cars are the first bodies.
 * `hulls` is as in SimDesc. */
void track_physics_create(Arena *arena, Sim *sim, const ModelHulls *hulls);

/* A contact as EVENT_HIT, taking its bodies for cars. */
SimEvent track_physics_event(const Sim *sim, const Contact *contact);
