/* drawn.h: measures what a DrawList would put on the screen, without drawing it. */
#pragma once

#include "core/draw_list.h"

typedef struct {
    Vec2 low; /* the corners of a box round all that shows */
    Vec2 high;
    Vec2 centre;   /* of the area */
    float area_px; /* weighted by the vertices' alpha; a glyph counts as its whole box */
} Drawn;

Drawn drawn_all(DrawList list);

/* Only what has this colour, at any alpha. */
Drawn drawn_in_colour(DrawList list, Colour colour);
