/* gui.h: menus that a keyboard, a mouse, a pad or a wheel can each work alone.
 *
 * A page is one function that lays out its items, draws them and acts on what they report. It is
 * run once for each event, so that a slow frame loses none, and once more for the picture. Items
 * are known by their order. A wheel has only previous, next and accept, so those must reach all.
 *
 * Pages are laid out in units: the page is at least GUI_LEAST_WIDTH by GUI_HEIGHT of them. */
#pragma once

#include "core/field.h"
#include "ui/canvas.h"
#include "ui/cue.h"

#define GUI_HEIGHT 720.0f
#define GUI_LEAST_WIDTH 960.0f
#define GUI_MOST_WIDTH 1500.0f
#define GUI_MOST_ITEMS 256
#define GUI_MOST_EVENTS 64

typedef enum {
    GUI_NOTHING,
    GUI_UP,
    GUI_RIGHT,
    GUI_DOWN,
    GUI_LEFT,
    GUI_PREVIOUS,
    GUI_NEXT,
    GUI_ACCEPT,
    GUI_BACK,
    GUI_START, /* on a pad */
    GUI_POINT, /* these three are the mouse's, and have a place */
    GUI_PRESS,
    GUI_RELEASE,
} GuiEventKind;

typedef struct {
    GuiEventKind kind;
    Vec2 at_px;
} GuiEvent;

/* Rows, one under another. A page has one column, which scrolls if it must. */
typedef struct {
    Rect area;
    float pitch;
    int row_count;
    int first_shown;
} GuiColumn;

/* How the scene is darkened for a page's words. */
typedef struct {
    float width; /* of the band at the left */
    float band;  /* these two are opacities */
    float veil;  /* over it all */
} GuiShade;

/* Give it a canvas, and leave the rest zero. */
typedef struct {
    Canvas *canvas;
    Rect window; /* in pixels */
    Vec2 corner_px;
    float unit_px;
    float width;              /* of the page */
    const char *accept_label; /* on the device that was used last */
    const char *back_label;
    bool on_keyboard;

    float step_s;
    GuiEvent queue[GUI_MOST_EVENTS];
    int queue_count;
    GuiEvent event; /* of this run of the page; nothing once it has been taken */
    Cue cue;        /* the last of this frame */
    bool dragging;  /* the mouse went down on the item in focus, and is still down */

    int focus;
    bool focus_is_mouses; /* the column then stays still, or it would slide from under a click */
    float age_s;          /* since the page was opened */
    float focus_age_s;    /* since the focus moved */
    const char *help;     /* of the item in focus */
    GuiShade shade;       /* it eases from what it was on the page before */
    GuiShade last_shade;
    GuiColumn column;
    Rect items[GUI_MOST_ITEMS];
    int item_rows[GUI_MOST_ITEMS]; /* in the column, or -1 */
    int item_count;
} Gui;

typedef void GuiPage(Gui *gui, void *context);

/* Each frame: gui_begin, gui_push for each event, gui_handle before the canvas is begun, and
 * gui_draw after. */
void gui_begin(Gui *gui, PixelSize window, float step_s);
void gui_push(Gui *gui, GuiEvent event);
void gui_handle(Gui *gui, GuiPage *page, void *context);
void gui_draw(Gui *gui, GuiPage *page, void *context);

/* Drops the frame's other events, for a page that reads the devices itself. */
void gui_keep_only_mouse(Gui *gui);

/* Call it on turning to another page. */
void gui_open(Gui *gui, int focus);

/* Whether the event is of that kind. If so, nothing else will see it. */
bool gui_take(Gui *gui, GuiEventKind kind);

/* Between units and pixels. */
Rect gui_px(const Gui *gui, Rect units);
Vec2 gui_point_px(const Gui *gui, float x, float y);

/* Starts the column. `pitch` is from the top of one row to the top of the next. */
void gui_column(Gui *gui, Rect area, float pitch);

/* Takes the column's next row. Gives false if that is scrolled out of sight. */
bool gui_row(Gui *gui, Rect *out);

typedef struct {
    Rect rect;
    bool shown;
    bool focused;
    bool chosen;  /* by accept, or a click */
    bool clicked; /* at `event.at_px` */
} GuiItem;

/* Something that can take the focus, for the caller to draw: anywhere, or as the next row. */
GuiItem gui_item(Gui *gui, Rect rect, const char *help);
GuiItem gui_row_item(Gui *gui, const char *help);

/* One of several in the row that was taken last. */
GuiItem gui_cell(Gui *gui, Rect rect, const char *help);
