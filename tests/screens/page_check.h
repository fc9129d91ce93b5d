/* page_check.h: works a Gui's page with no window, and checks what every page must get right.
 *
 * The test's group must have made `test_canvas`. */
#pragma once

#include "ui/gui.h"

typedef struct {
    Gui *gui;
    GuiPage *page;
    void *context;
    size_t context_size; /* these bytes are put back after each of page_check's trials */
    PixelSize window;    /* 1280x720 if it is left zero */
} PageTrial;

/* Each is one frame, of a second. */
void page_send(const PageTrial *trial, GuiEvent event);
void page_tap(const PageTrial *trial, GuiEventKind kind);

/* Moves the focus there as a wheel would, and accepts. A negative item counts from the end. */
void page_choose(const PageTrial *trial, int item);

/* Presses and lets go, at a share of the way across the item. */
void page_click(const PageTrial *trial, int item, float across);

DrawList page_draw(const PageTrial *trial);

/* Of the page as it stands, from 4:3 to 32:9 and at one and two pixels to the point: that no text
 * and no item leaves the window, that no items overlap, that a click on each lands on it, and that
 * arrows alone, and previous and next alone, reach every item and keep it in sight. */
void page_check(const PageTrial *trial);
