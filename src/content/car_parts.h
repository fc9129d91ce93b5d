/* car_parts.h: finds and measures the pieces of a car that a crash can tear off. */
#pragma once

#include "content/car.h"

/* Of the model, which may be more than CAR_MOST_PARTS. A part within a part is not counted. */
int car_parts_count(const Model *model);

/* The first CAR_MOST_PARTS of them. The shape must have its centre of mass. */
void car_parts_measure(Arena *scratch, const Model *model, CarShape *shape);
