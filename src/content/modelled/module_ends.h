/* module_ends.h: finds where the road enters and leaves a module that has no nodes to say so.
 *
 * An end is a stretch of the model's outline, seen from above, along which a floor is cut off. Of
 * the pairs that are equally wide, those with walls at both sides come first, and then the
 * longest that takes in most of the floor. */
#pragma once

#include "content/modelled/facets.h"
#include "content/modelled/module.h"

/* False if no two ends match. */
bool module_ends_find(Facets facets, ModuleEnd out[MODULE_SIDES]);

/* A point of the curve from one end to the other, which is all but a circle's arc if one fits. */
Vec3 module_ends_curve(const ModuleEnd ends[MODULE_SIDES], float share);
