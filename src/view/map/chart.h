/* chart.h: the strip under a map: speed and the road's height, from the start to the finish. */
#pragma once

#include "view/map/plan.h"

/* Covers all of `area`. */
void chart_draw(const MapSheet *sheet, Rect area);
