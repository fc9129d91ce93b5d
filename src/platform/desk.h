/* desk.h: the keyboard and the mouse as a tool needs them: every key and button, in order. */
#pragma once

#include "platform/input.h"

#define DESK_MOST_EVENTS 256
#define DESK_TEXT_SIZE 48
#define DESK_KEY_PLACES 512

typedef enum {
    DESK_KEY,
    DESK_TEXT, /* see input_set_typing */
    DESK_MOVE,
    DESK_PRESS,
    DESK_RELEASE,
    DESK_SCROLL
} DeskEventKind;

typedef enum {
    DESK_LEFT,
    DESK_MIDDLE,
    DESK_RIGHT
} DeskButton;

typedef struct {
    bool ctrl;
    bool shift;
    bool alt;
} DeskModifiers;

typedef struct {
    DeskEventKind kind;

    /* What was typed, or a key as in "Ctrl+Shift+Z". A letter is the one that is printed on the
     * key; anything else goes by its place, so that the digits work on every layout. */
    char text[DESK_TEXT_SIZE];
    bool repeat;
    DeskButton button;
    float notches; /* positive is up */
    Vec2 at_px;
    DeskModifiers modifiers;
} DeskEvent;

typedef struct {
    DeskEvent events[DESK_MOST_EVENTS]; /* since the last poll */
    int event_count;
    DeskModifiers modifiers;
    bool held[DESK_KEY_PLACES];
} Desk;

const Desk *input_desk(const Input *input);

/* By its place, such as "W". */
bool desk_holds(const Desk *desk, const char *key);

/* Adds the event if it is the keyboard's or the mouse's. A run of moves becomes one. */
void desk_handle(Desk *desk, const union SDL_Event *event, Vec2 pointer_px);
