/* mouse.h: what the mouse's left button and wheel did, in the window's own pixels. */
#pragma once

#include "core/maths.h"

#define MOUSE_MOST_EVENTS 32

union SDL_Event;

typedef enum {
    MOUSE_MOVE,
    MOUSE_PRESS,
    MOUSE_RELEASE,
    MOUSE_SCROLL
} MouseEventKind;

typedef struct {
    MouseEventKind kind;
    Vec2 at_px;    /* from the top left corner; during a drag it may be outside the window */
    float notches; /* of a scroll; positive is up */
} MouseEvent;

typedef struct {
    MouseEvent events[MOUSE_MOST_EVENTS]; /* in order, since a slow frame can hold a whole drag */
    int event_count;
    Vec2 at_px;
} Mouse;

/* Adds the event if it is the mouse's. A run of moves, or of scrolls, becomes one. */
void mouse_handle(Mouse *mouse, const union SDL_Event *event);
