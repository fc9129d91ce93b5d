/* menu_input.h: turns what the devices did into a Gui's events. */
#pragma once

#include "platform/input.h"
#include "ui/gui.h"

/* Zeroed, it is ready. */
typedef struct {
    float held_s;      /* since an arrow was last pressed */
    float repeat_in_s; /* of an arrow that is held */
    float notches;     /* of the mouse's wheel, that make no whole step yet */
} MenuInput;

/* Call it once a frame, after gui_begin. */
void menu_input_read(MenuInput *menu, const InputFrame *input, float step_s, Gui *gui);
