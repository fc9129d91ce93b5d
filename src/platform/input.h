/* input.h: the keyboard, the controllers and the window's own events, read once a frame. */
#pragma once

#include "core/arena.h"
#include "settings/settings.h"

#include <stdint.h>

#define MOST_CONTROLLERS 8
#define MOST_COMMANDS 32

typedef struct Input Input;

/* What the players, whichever of them it is, ask of the screen. */
typedef enum {
    COMMAND_NONE,
    COMMAND_PREVIOUS,
    COMMAND_NEXT,
    COMMAND_ACCEPT,
    COMMAND_PAUSE,
    COMMAND_TELEMETRY,
    COMMAND_QUIT,
    COMMAND_FOCUS_LOST,
    COMMAND_PART_UNPLUGGED, /* a device that a wheel uses, such as its pedals */
} Command;

/* A pad or a wheel. It keeps its slot for as long as it is plugged in. */
typedef struct {
    bool connected;
    bool arrived; /* these two are since the last poll */
    bool left;
    uint64_t identity;      /* the same when it is plugged in again; a twin may share it */
    const Bindings *labels; /* of a wheel's controls; null for a pad */
    DeviceInput input;
} ControllerSlot;

typedef struct {
    Command commands[MOST_COMMANDS]; /* in order, since a slow frame can hold several */
    int command_count;
    DeviceInput keys[KEYBOARD_PLAYERS];
    ControllerSlot controllers[MOST_CONTROLLERS];
} InputFrame;

static inline void input_add_command(InputFrame *frame, Command command) {
    if (command != COMMAND_NONE && frame->command_count < MOST_COMMANDS) {
        frame->commands[frame->command_count++] = command;
    }
}

/* Null if a binding names no key or control. The settings must outlive it. */
Input *input_open(Arena *arena, const Settings *settings, Error *error);
void input_close(Input *input);

/* The result is good until the next poll. */
const InputFrame *input_poll(Input *input);

/* Gives each slot's controller its feedback. That dies away unless it is given each frame. */
void input_feed_back(Input *input, const DeviceFeedback feedback[MOST_CONTROLLERS]);
