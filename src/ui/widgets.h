/* widgets.h: the rows and the frame that pages are made of. Each `help` may be null. */
#pragma once

#include "ui/gui.h"
#include "ui/slider.h"
#include "ui/text.h"

/* In units. A page's own things lie between the margins, below its title and above its foot. */
#define PAGE_MARGIN 56.0f
#define PAGE_TOP 132.0f
#define PAGE_BOTTOM 640.0f

/* The smallest text that can be read from a sofa. */
#define PAGE_SMALL_SIZE 16.0f

/* In place of a shade's width: a lighter one over the whole scene, or none. */
#define WIDGET_SHADE_ALL (-1.0f)
#define WIDGET_SHADE_NONE 0.0f

/* First on a page: shades the scene as far as `shade_width`, and gives the title. */
void widget_title(Gui *gui, const char *title, float shade_width);

/* The same, for a page with no title. */
void widget_shade(Gui *gui, float width);

/* Last on a page: the column's scroll bar, the help of the item in focus, and what to press. */
void widget_foot(Gui *gui);

/* From 0 to 1, as the page comes in. */
float widget_arrival(const Gui *gui);

/* Rows slide in one after another. Gives the pixels of a part of the last one, and fades what is
 * drawn next. */
Rect widget_arriving(const Gui *gui, Rect rect);

/* As text_draw, text_width_px and paragraph_draw, but everything is in units: the style's sizes
 * too. */
float widget_text(const Gui *gui, TextStyle style, Vec2 at, const char *text);
float widget_text_width(const Gui *gui, TextStyle style, const char *text);
float widget_paragraph(const Gui *gui, TextStyle style, Rect box, const char *text);

/* A panel that says what is wrong with something. */
void widget_trouble(const Gui *gui, Rect rect, const char *heading, const char *message);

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

/* A value that is changed on another page. Gives whether that was asked for. */
bool widget_link(Gui *gui, const char *label, const char *value, const char *help);

/* Accept steps it on, and from its end back to its start. Gives whether it changed. */
bool widget_slider(Gui *gui, const SliderDef *def, float *value, const char *reading,
                   const char *help);

/* A button that is no row. */
bool widget_button_at(Gui *gui, Rect rect, const char *label, const char *help);

/* The same, but its label is not put in capitals. */
bool widget_key(Gui *gui, Rect rect, const char *label, const char *help);
