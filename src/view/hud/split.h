/* split.h: how one to four players share the window. */
#pragma once

#include "sim/frame.h"
#include "ui/canvas.h"

/* The rectangles lie on whole pixels, and tile the window. */
typedef struct {
    Rect window;
    Rect views[MAX_PLAYERS]; /* in reading order; two players are one above the other */
    int view_count;
    Rect spare; /* the quarter that three players leave; otherwise its width is 0 */
} Split;

/* No players get one view, to watch from. */
Split split_layout(int width, int height, int players);

void split_draw_dividers(Canvas *canvas, const Split *split);
