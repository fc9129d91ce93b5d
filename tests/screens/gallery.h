/* gallery.h: the viewer with no window, on files that a test has written. */
#pragma once

#include "screens/page_check.h"
#include "screens/viewer/workbench.h"

typedef struct {
    Workbench bench;
    ViewerScreen screen;
    Gui gui;
    InputFrame input; /* for the next frame; its mouse's events are then cleared */
    Desk desk;        /* likewise */
    PageTrial trial;
    double now_s;
    bool obeyed; /* in the last frame */
} Gallery;

/* One at a time. It closes the one before, and its ground is a small one that is quick to load. */
Gallery *gallery_open(const char *name, ViewerPage page);

/* A cmocka teardown. */
int gallery_close(void **state);

/* Each is one frame of the viewer's. */
void gallery_send(GuiEvent event);
void gallery_tap(GuiEventKind kind, int times);

/* Moves the focus to an item, counting from the end if negative, and taps there. */
void gallery_tap_at(int item, GuiEventKind kind, int times);

void gallery_drag(Vec2 from_px, Vec2 to_px);

/* Runs frames until changed files have been noticed and no work is left. */
void gallery_settle(void);
