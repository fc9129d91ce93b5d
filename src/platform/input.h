/* input.h: the keyboard, the controllers and the window's own events, read once a frame. */
#pragma once

#include "core/arena.h"
#include "settings/settings.h"

#define MOST_CONTROLLERS 8

typedef struct Input Input;

/* These work on every device, whatever its bindings. */
typedef enum {
    COMMAND_PREVIOUS = 1 << 0,
    COMMAND_NEXT = 1 << 1,
    COMMAND_ACCEPT = 1 << 2,
    COMMAND_QUIT = 1 << 3,
    COMMAND_FOCUS_LOST = 1 << 4,
} Command;

/* A controller keeps its slot for as long as it is plugged in. */
typedef struct {
    bool connected;
    bool arrived; /* these two are since the last poll */
    bool left;
    DeviceInput input;
} ControllerSlot;

typedef struct {
    unsigned commands;
    DeviceInput keys[KEYBOARD_PLAYERS];
    ControllerSlot controllers[MOST_CONTROLLERS];
} InputFrame;

/* Null if a binding names no key or control. The settings must outlive it. */
Input *input_open(Arena *arena, const Settings *settings, Error *error);
void input_close(Input *input);

/* The result is good until the next poll. */
const InputFrame *input_poll(Input *input);
