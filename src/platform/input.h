/* input.h: the keyboard, the mouse, the controllers and the window's events, read once a frame. */
#pragma once

#include "core/arena.h"
#include "platform/mouse.h"
#include "settings/settings.h"

#include <stdint.h>

#define MOST_CONTROLLERS 8
#define MOST_COMMANDS 32
#define MOST_TYPED_BYTES 128
#define NO_PAD (-1)

typedef struct Input Input;
typedef struct ControlListener ControlListener;
typedef struct Wheels Wheels;

/* What the players, whichever of them it is, ask of the screen. */
typedef enum {
    COMMAND_NONE,
    COMMAND_PREVIOUS,
    COMMAND_NEXT,
    COMMAND_ACCEPT,
    COMMAND_BACK,
    COMMAND_PAUSE,
    COMMAND_TELEMETRY,
    COMMAND_INTENTS,
    COMMAND_PERFORMANCE,
    COMMAND_FULLSCREEN,
    COMMAND_QUIT,
    COMMAND_FOCUS_LOST,
    COMMAND_PART_UNPLUGGED, /* a device that a wheel uses, such as its pedals */
} Command;

/* On the keyboard, a pad's cross or left stick, or a wheel's hat. */
typedef enum {
    ARROW_NONE,
    ARROW_UP,
    ARROW_RIGHT,
    ARROW_DOWN,
    ARROW_LEFT
} Arrow;

/* A pad or a wheel. It keeps its slot for as long as it is plugged in. */
typedef struct {
    bool connected;
    bool arrived; /* these two are since the last poll */
    bool left;
    uint64_t identity;      /* the same when it is plugged in again; a twin may share it */
    const Bindings *labels; /* of a wheel's controls; null for a pad */
    DeviceInput input;
    Vec2 right_stick; /* of a pad: -1 to 1, to the right and down */
} ControllerSlot;

typedef struct {
    Command commands[MOST_COMMANDS]; /* in order, since a slow frame can hold several */
    Arrow arrows[MOST_COMMANDS];     /* for each command, the arrow that gave it, if one did */
    int pads[MOST_COMMANDS]; /* and the slot of the pad whose arrow, A or B did, or NO_PAD */
    int command_count;
    DeviceKind commanding;        /* what gave the last command */
    Arrow held_arrow;             /* the last that a key or a pad pressed, until it is let go */
    char typed[MOST_TYPED_BYTES]; /* UTF-8, with '\b' for Backspace; see input_set_typing */
    Mouse mouse;
    DeviceInput keys[KEYBOARD_PLAYERS];
    ControllerSlot controllers[MOST_CONTROLLERS];
} InputFrame;

/* A stick's value, from -1 to 1, stretched so that it starts from zero at the dead zone's edge. */
static inline float past_dead_zone(float value, float dead_zone) {
    return copysignf(ramp(dead_zone, 1, fabsf(value)), value);
}

int input_count_commands(const InputFrame *frame, Command command);

/* For the devices to fill a frame with. Up and left are COMMAND_PREVIOUS, the others COMMAND_NEXT.
 */
void input_add_command(InputFrame *frame, Command command);
void input_tap_arrow(InputFrame *frame, Arrow arrow);
void input_hold_arrow(InputFrame *frame, Arrow arrow, bool down);

/* Null if a binding names no key or control. The settings must outlive it, and it follows
 * their bindings as they change. */
Input *input_open(Arena *arena, const Settings *settings, Error *error);
void input_close(Input *input);

/* While it is on, keys that write give text, and neither commands nor actions. */
void input_set_typing(Input *input, bool typing);

/* Fails as input_open would. */
bool input_check_bindings(const Settings *settings, Error *error);

/* The result is good until the next poll. */
const InputFrame *input_poll(Input *input);

/* For the pages that bind controls. The first is what the last poll gave. */
const InputFrame *input_frame(const Input *input);
const Wheels *input_wheels(const Input *input);
ControlListener *input_listener(Input *input);

/* Gives each slot's controller its feedback. That dies away unless it is given each frame. */
void input_feed_back(Input *input, const DeviceFeedback feedback[MOST_CONTROLLERS]);
