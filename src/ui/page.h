/* page.h: the frame of a screen that stands over the race: a dimmed picture and a title.
 *
 * A page is designed in units, and is as large as fits the window, in its middle. */
#pragma once

#include "ui/canvas.h"

#define PAGE_WIDTH 960.0f
#define PAGE_HEIGHT 620.0f

/* The units below the top that the title takes. */
#define PAGE_TITLE_HEIGHT 84.0f

typedef struct {
    Vec2 corner;
    float unit_px;
} Page;

/* Draws nothing. */
Page page_fit(Rect window);

/* `note` stands opposite the title, and may be null. */
Page page_draw(Canvas *canvas, Rect window, const char *title, const char *note);

/* From units to pixels. */
Rect page_rect(const Page *page, Rect units);
