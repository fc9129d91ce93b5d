/* trophy.h: a cup in each medal's metal, and a padlock, at any size. */
#pragma once

#include "career/cups.h"
#include "ui/canvas.h"

/* With no medal, it is a dull grey. */
Colour trophy_colour(Medal medal);

/* Each stands on `foot`, in pixels. A trophy is about as wide as it is high. */
void trophy_draw(Canvas *canvas, Medal medal, Vec2 foot, float height_px);
void trophy_draw_padlock(Canvas *canvas, Vec2 foot, float height_px);
