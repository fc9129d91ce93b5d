/* labels.h: the plates beside a map's road: speeds, jumps, the start and the way of the race. */
#pragma once

#include "view/map/plan.h"

typedef struct {
    const char *badge; /* on a small plate before the text; may be empty */
    const char *text;
    Colour plate;
    Colour ink;
} Label;

/* Each keeps off the road, the others and `taken`. One that there is no room for is left out. */
void labels_paint(const MapSheet *sheet, Rect taken);

/* For the legend too. */
void label_draw(Canvas *canvas, const Label *label, Vec2 centre);
