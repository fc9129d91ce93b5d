/* margins.h: what stands round a map: its title and figures, its legend and its scale. */
#pragma once

#include "view/map/plan.h"

/* Covers `column` with the title, the figures and the legend. */
void margins_draw_column(const MapSheet *sheet, Rect column);

/* The way north and a scale bar, on the land. */
void margins_draw_scale(const MapSheet *sheet, Rect area);
