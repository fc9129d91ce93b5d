/* widgets.h: the rows and buttons that pages are made of. Each `help` may be null. */
#pragma once

#include "ui/slider.h"
#include "ui/widget_page.h"

/* Rows slide in one after another. Gives the pixels of a part of the last one, and fades what is
 * drawn next. */
Rect widget_arriving(const Gui *gui, Rect rect);

/* What lies under anything that has the focus. Draw on it in THEME_INK. */
void widget_focus_plate(const Gui *gui, Rect rect_px);

/* The rest each take the column's next row. */
void widget_heading(Gui *gui, const char *text);

bool widget_button(Gui *gui, const char *label, const char *help);

/* A button with a few quieter words at its right end. */
bool widget_noted_button(Gui *gui, const char *label, const char *note, const char *help);

/* A button that the back key presses too. */
bool widget_back(Gui *gui, const char *label);

/* A value between arrows. Gives the way that it is to step: -1, 0 or 1. Accept steps it on, so the
 * caller should wrap it round. */
int widget_choice(Gui *gui, const char *label, const char *value, const char *help);

/* A choice of on or off. Gives whether it changed. */
bool widget_switch(Gui *gui, const char *label, bool *on, const char *help);

/* A value that is changed on another page. Gives whether that was asked for. */
bool widget_link(Gui *gui, const char *label, const char *value, const char *help);

/* Accept steps it on, and from its end back to its start. Gives whether it changed. */
bool widget_slider(Gui *gui, const SliderDef *def, float *value, const char *reading,
                   const char *help);

/* A button that is no row. */
bool widget_button_at(Gui *gui, Rect rect, const char *label, const char *help);

/* The same, but its label is not put in capitals. */
bool widget_key(Gui *gui, Rect rect, const char *label, const char *help);
