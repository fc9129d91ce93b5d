/* wheels.h: steering wheels. Each is the joystick that steers, and any others that its controls
 * are on, such as pedals with a plug of their own.
 *
 * A known model has its layout from assets/wheels.json. The settings' bindings lie over that for
 * one wheel, the player's own: the device that `wheel.steer_left` names, or else the first. */
#pragma once

#include "platform/input.h"
#include "platform/joysticks.h"
#include "platform/wheel_motor.h"
#include "settings/wheel_models.h"

typedef struct {
    const Joystick *steering; /* null if this slot holds no wheel */
    bool is_own;
    const WheelModel *model; /* null if it is of no known one */
    WheelLayout layout;
    WheelMotor motor;
} Wheel;

struct Wheels {
    const Joysticks *joysticks;
    WheelModels models;
    WheelLayout own_layout;
    Wheel open[MOST_CONTROLLERS]; /* by slot */
};

bool wheels_load(Arena *arena, Wheels *wheels, const Joysticks *joysticks, Error *error);

/* Reads the settings' bindings, for `own_layout`. */
bool wheels_bind(const Bindings *bindings, WheelLayout *out, Error *error);

bool wheels_action_works_menus(Action action);

/* Whether a device that has just been plugged in is a wheel. */
bool wheels_recognise(const Wheels *wheels, const Joystick *joystick, bool is_pad);

/* Whether a binding names the device. */
bool wheels_use(const Wheels *wheels, const Joystick *joystick);

void wheels_open(Wheels *wheels, int slot, const Joystick *joystick, bool is_pad);
void wheels_close(Wheels *wheels, int slot);

/* Warns of a device that the wheel in this slot needs, and that is not plugged in. */
void wheels_check_parts(const Wheels *wheels, int slot);

/* Presses. Other events are ignored. */
void wheels_handle(const Wheels *wheels, const SDL_Event *event, InputFrame *frame);

void wheels_read(const Wheels *wheels, InputFrame *frame);

/* Of the player's own wheel, or -1. */
int wheels_own_slot(const Wheels *wheels);

/* What is in force on that wheel, each naming its device, and "" for none. */
void wheels_own_bindings(const Wheels *wheels, Bindings *out);

/* Puts into the settings' bindings what has been changed in those. */
void wheels_note_changes(const Wheels *wheels, const Bindings *changed, Bindings *settings);

/* From 0 to 1, of a binding that names its device. */
float wheels_value(const Wheels *wheels, const char *binding);
