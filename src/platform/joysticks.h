/* joysticks.h: every plugged-in device, as bare axes, buttons and hats under a name of its own. */
#pragma once

#include "settings/wheel_control.h"

#include <SDL_events.h>

#define MOST_JOYSTICKS 32

typedef struct {
    bool seen;
    bool moved;
    Sint16 first;
} AxisHistory;

typedef struct {
    SDL_Joystick *handle; /* null if this place is free */
    SDL_JoystickID id;
    char name[DEVICE_NAME_SIZE]; /* SDL's; a second of the same name ends in " #2" */
    AxisHistory axes[MOST_JOYSTICK_AXES];
} Joystick;

typedef struct {
    Joystick all[MOST_JOYSTICKS];
} Joysticks;

/* Opens SDL's device of that index. Null if it is open already, or cannot be. */
Joystick *joysticks_open(Joysticks *joysticks, int device);
void joystick_close(Joystick *joystick);
void joysticks_close(Joysticks *joysticks);

/* These three give null if there is none. */
Joystick *joysticks_with_id(Joysticks *joysticks, SDL_JoystickID id);
Joystick *joysticks_source_of(Joysticks *joysticks, const SDL_Event *event);
const Joystick *joysticks_named(const Joysticks *joysticks, const char *name);

/* Notes which axes have moved. Call it once a poll. */
void joysticks_watch(Joysticks *joysticks);

/* Until an axis has moved it cannot be believed: before a device's first report the system gives
 * the end or the middle of each axis, and that may be a pedal on the floor. */
bool joystick_has_moved(const Joystick *joystick, int axis);

/* From 0 at rest to 1. An axis that has not moved reads 0. */
float joystick_value(const Joystick *joystick, const WheelControl *control);

/* The button or the one direction of a hat that the event presses, on no named device. For any
 * other event its kind is CONTROL_NONE. */
WheelControl joystick_pressed_in(const SDL_Event *event);

/* From -1 to 1. */
float joystick_position(Sint16 value);
