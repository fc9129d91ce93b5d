/* wordmark.h: the game's name, cut from plate, over the track of a tyre. */
#pragma once

#include "ui/canvas.h"

/* `corner` is the letters' top left. It draws itself in during the first second of `age_s`. */
void wordmark_draw(Canvas *canvas, Vec2 corner, float height_px, float age_s);
