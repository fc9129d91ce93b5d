/* announcement.h: a passing message over the window. One that is all zeros is over. */
#pragma once

#include "core/error.h"
#include "ui/canvas.h"

typedef struct {
    char text[sizeof(Error)];
    bool is_error;
    float left_s; /* until it goes */
} Announcement;

/* Copies `text`. An error stays for longer. */
Announcement announcement_of(const char *text, bool is_error);

void announcement_age(Announcement *announcement, float step_s);

/* Long text is wrapped, between the HUD's upper corners. */
void announcement_draw(Canvas *canvas, const Announcement *announcement, Rect window);

/* At the top right, clear of a page's title. */
void announcement_draw_aside(Canvas *canvas, const Announcement *announcement, Rect window);

/* Near the foot of the window, where it hides neither the countdown nor the road ahead. */
void announcement_draw_low(Canvas *canvas, const Announcement *announcement, Rect window);
