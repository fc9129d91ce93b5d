/* wheel_control.h: one control of a wheel, its pedals or any other joystick, as a file names it.
 *
 * "button 4", "hat 0 up" or "axis 2 from 1 to -1", which runs from rest to fully on. Any of those
 * may end in " on DEVICE". The text "none" is no control, and "" leaves the choice to the wheel. */
#pragma once

#include "core/field.h"

#define MOST_JOYSTICK_AXES 32

typedef enum {
    CONTROL_UNSET,
    CONTROL_NONE,
    CONTROL_BUTTON,
    CONTROL_HAT,
    CONTROL_AXIS
} ControlKind;

#define DEVICE_NAME_SIZE 160

typedef struct {
    ControlKind kind;
    int index;
    int direction; /* of a hat: 0 up, and on clockwise to 3 */
    float rest;    /* these two are of an axis, from -1 to 1 */
    float full;
    char device[DEVICE_NAME_SIZE]; /* empty for the one that steers */
} WheelControl;

/* The error starts with "must be", for the caller to put a key in front of. */
bool wheel_control_parse(const char *text, WheelControl *out, Error *error);

void wheel_control_format(const WheelControl *control, char text[FIELD_TEXT_SIZE]);

/* Short enough for a table of controls, such as "Button 4". */
void wheel_control_label(const WheelControl *control, char text[FIELD_TEXT_SIZE]);

/* Whether moving one moves the other. The two halves of an axis do not. */
bool wheel_controls_clash(const WheelControl *a, const WheelControl *b);
