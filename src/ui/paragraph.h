/* paragraph.h: text that is wrapped to fit a box. */
#pragma once

#include "ui/text.h"

/* From the top of one line to the top of the next, as a share of the size. */
#define PARAGRAPH_LEADING 1.32f

/* Lines break at spaces and at line feeds, and anywhere in a word that is too long. What does not
 * fit ends in an ellipsis. Gives the height that it took. */
float paragraph_draw(Canvas *canvas, TextStyle style, Rect box, const char *text);

/* That it would take in a box of any height. */
int paragraph_line_count(Canvas *canvas, TextStyle style, float width_px, const char *text);
