/* widgets.h: the rows and the frame that pages are made of. Each `help` may be null. */
#pragma once

#include "ui/gui.h"
#include "ui/slider.h"

/* In units. A page's own things lie between the margins, below its title and above its foot. */
#define PAGE_MARGIN 56.0f
#define PAGE_TOP 132.0f
#define PAGE_BOTTOM 640.0f

/* First on a page: shades the scene as far as `shade_width`, and gives the title. */
void widget_title(Gui *gui, const char *title, float shade_width);

/* Last on a page: the column's scroll bar, the help of the item in focus, and what to press. */
void widget_foot(Gui *gui);

/* The rest each take the column's next row. */
void widget_heading(Gui *gui, const char *text);

bool widget_button(Gui *gui, const char *label, const char *help);

/* A button that the back key presses too. */
bool widget_back(Gui *gui, const char *label);

/* A value between arrows. Gives the way that it is to step: -1, 0 or 1. Accept steps it on, so the
 * caller should wrap it round. */
int widget_choice(Gui *gui, const char *label, const char *value, const char *help);

/* Accept steps it on, and from its end back to its start. Gives whether it changed. */
bool widget_slider(Gui *gui, const SliderDef *def, float *value, const char *reading,
                   const char *help);

/* A button that is no row. */
bool widget_button_at(Gui *gui, Rect rect, const char *label, const char *help);
