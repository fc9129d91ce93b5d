/* relief.h: the land of a map and what stands on it, lit from the top left, with contours. */
#pragma once

#include "view/map/plan.h"

/* Fills the plan's area of the image. */
void relief_paint(const MapSheet *sheet);

/* The rise from one contour to the next. */
float relief_contour_step_m(const MapSheet *sheet);
