/* pause.h: draws the pause screen: a menu beside a table of controls. The caller handles input. */
#pragma once

#include "ui/canvas.h"
#include "ui/menu.h"

#define PAUSE_MOST_COLUMNS 3

typedef struct {
    const char *action;
    const char *bindings[PAUSE_MOST_COLUMNS]; /* null or empty where there is none */
} PauseControl;

typedef struct {
    Menu menu;
    const char *reason;                       /* shown opposite the title, or null */
    const char *headings[PAUSE_MOST_COLUMNS]; /* the columns end at the first null */
    const PauseControl *controls;
    int control_count;
} PauseScreen;

void pause_draw(Canvas *canvas, const PauseScreen *screen, Rect window);
