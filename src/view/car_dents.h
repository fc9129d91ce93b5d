/* car_dents.h: a car's damage, as the renderer's dents. */
#pragma once

#include "render/dents.h"
#include "sim/damage_frame.h"

#define CAR_HELMET_NODE "helmet"

/* A car's dents in its model's space, as they bend its frame. They spare the hubs, so that the
 * wheels stay on their uprights, and the heads of the crew. */
Denting car_denting(const Car *car, const DamageFrame *damage);

/* Those of them that reach a part. A panel folds more readily, and what is torn off is battered. */
Denting car_part_denting(const Car *car, const Denting *frame, int index, bool torn);

/* Whether a part, or with -1 the frame, is thin sheet. A car with no panels is taken to be so. */
bool car_is_sheet(const Car *car, int part);

/* Whether one would look different from the other. */
bool denting_differs(const Denting *one, const Denting *other);

/* Whether a lens at a place in the car's space is smashed. `part` is the one it is on, or -1. */
bool car_lens_is_out(const DamageFrame *damage, Vec3 place, int part);

/* The part that a node goes with, or -1. */
int car_part_of_node(const Car *car, int node);
