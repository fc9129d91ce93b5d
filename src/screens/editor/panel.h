/* panel.h: the small buttons and lists of a tool, for the mouse. As with ui/gui.h, what lays them
 * out is run once for each event and once for the picture, but nothing has a focus, so the keys
 * stay free. All is in units, from the window's corner. */
#pragma once

#include "platform/desk.h"
#include "ui/text.h"
#include "ui/theme.h"

#define PANEL_ROW 23.0f
#define PANEL_PADDING 12.0f
#define PANEL_TEXT_SIZE 15.0f
#define PANEL_CAPTION_SIZE 12.0f

typedef struct {
    Canvas *canvas;
    float unit_px;
    Rect window;
    Vec2 pointer;
    bool hovers;            /* the pointer is free to light things up */
    const DeskEvent *event; /* null for the picture */
    bool taken;             /* the event is not for anything else */
    bool covered;           /* the pointer is over a panel */
    const char *help;       /* of what it is over */
} Panel;

/* Takes the event if it is of that kind. */
bool panel_take(Panel *panel, DeskEventKind kind);
bool panel_pressed(Panel *panel, Rect rect, DeskButton button);
bool panel_hovers(const Panel *panel, Rect rect);

Rect panel_px(const Panel *panel, Rect rect);
void panel_fill(const Panel *panel, Rect rect, Colour colour);

/* Dark glass, which hides the view from the pointer. */
void panel_glass(Panel *panel, Rect rect);

/* On one line across the rectangle, cut short if it must be. The style's size is in units. */
void panel_text(const Panel *panel, TextStyle style, Rect rect, const char *text);
float panel_text_width(const Panel *panel, TextStyle style, const char *text);
void panel_paragraph(const Panel *panel, TextStyle style, Rect rect, const char *text);
int panel_line_count(const Panel *panel, TextStyle style, float width, const char *text);
const char *panel_text_tail(const Panel *panel, TextStyle style, float width, const char *text);

/* A triangle that points that way, clockwise from up. */
void panel_arrow(const Panel *panel, Vec2 centre, float angle_rad, Colour colour);

typedef enum {
    BUTTON_PLAIN,
    BUTTON_LIT,
    BUTTON_DIMMED
} ButtonLook;

/* Slanted, with its label in the middle. These two give whether it was clicked. */
bool panel_button(Panel *panel, Rect rect, const char *label, ButtonLook look, const char *help);

/* A row of a list, with its label `indent` from the left. */
bool panel_entry(Panel *panel, Rect rect, float indent, const char *label, ButtonLook look);

void panel_heading(const Panel *panel, Rect rect, const char *text);

/* Rows that the mouse's wheel scrolls. */
typedef struct {
    Rect area;
    float *first_row;
    int count;
} PanelList;

/* Takes the next row. Gives false if that is scrolled out of sight. */
bool panel_list_row(PanelList *list, Rect *out);
void panel_list_end(Panel *panel, PanelList *list);
