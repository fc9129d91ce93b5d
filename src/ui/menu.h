/* menu.h: draws a list of choices, one of which is selected. The caller handles input. */
#pragma once

#include "ui/canvas.h"

typedef struct {
    const char *const *labels;
    int count;
    int selected; /* an index into `labels` */
} Menu;

/* The first item fills `first`, and the others follow below it. */
void menu_draw_column(Canvas *canvas, const Menu *menu, Rect first);

/* The items share `row`, side by side. */
void menu_draw_row(Canvas *canvas, const Menu *menu, Rect row);
