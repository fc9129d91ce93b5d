/* widget_page.h: a page's frame and its words, in the Gui's units. */
#pragma once

#include "ui/gui.h"
#include "ui/text.h"

/* In units. A page's own things lie between the margins, below its title and above its foot. */
#define PAGE_MARGIN 56.0f
#define PAGE_TOP 132.0f
#define PAGE_BOTTOM 640.0f
#define PAGE_SLIDE_IN 36.0f /* of its title and its rows, as they arrive */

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

/* As text.h and paragraph.h have them, but everything is in units: the style's sizes too. */
float widget_text(const Gui *gui, TextStyle style, Vec2 at, const char *text);
float widget_text_width(const Gui *gui, TextStyle style, const char *text);
float widget_paragraph(const Gui *gui, TextStyle style, Rect box, const char *text);
int widget_line_count(const Gui *gui, TextStyle style, float width, const char *text);
const char *widget_text_tail(const Gui *gui, TextStyle style, float width, const char *text);

/* A panel that says what is wrong with something, and the height at which it says it all. */
void widget_trouble(const Gui *gui, Rect rect, const char *heading, const char *message);
float widget_trouble_height(const Gui *gui, float width, const char *message);
