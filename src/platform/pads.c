#include "platform/pads.h"

#include "core/maths.h"

static bool parse_control(const char *name, PadControl *out) {
    bool has_sign = name[0] == '-' || name[0] == '+';
    *out = (PadControl){
        .button = SDL_GameControllerGetButtonFromString(name),
        .axis = SDL_GameControllerGetAxisFromString(name + has_sign),
        .direction = name[0] == '-' ? -1 : 1,
    };
    return !name[0] || out->button != SDL_CONTROLLER_BUTTON_INVALID ||
           out->axis != SDL_CONTROLLER_AXIS_INVALID;
}

bool pads_bind(Pads *pads, const Bindings *bindings, Error *error) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (!parse_control(bindings->names[action], &pads->controls[action])) {
            return fail(error,
                        "the setting pad.%s must name a button or an axis, such as a, start, "
                        "dpup, leftshoulder, righttrigger or -leftx, not \"%s\"",
                        ACTION_KEYS[action], bindings->names[action]);
        }
    }
    return true;
}

void pads_close(Pads *pads) {
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        if (pads->open[slot]) {
            SDL_GameControllerClose(pads->open[slot]);
        }
    }
}

static int slot_of(const Pads *pads, SDL_JoystickID id) {
    const SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    for (int slot = 0; pad && slot < MOST_CONTROLLERS; slot++) {
        if (pads->open[slot] == pad) {
            return slot;
        }
    }
    return -1;
}

static void plug_in(Pads *pads, int device, InputFrame *frame) {
    if (slot_of(pads, SDL_JoystickGetDeviceInstanceID(device)) >= 0) {
        return;
    }
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        ControllerSlot *controller = &frame->controllers[slot];
        if (!controller->connected && !controller->left) {
            pads->open[slot] = SDL_GameControllerOpen(device);
            controller->connected = controller->arrived = pads->open[slot] != NULL;
            controller->input.kind = DEVICE_PAD;
            /* Until SDL has read a new pad, it gives each trigger as half pressed. */
            SDL_JoystickUpdate();
            return;
        }
    }
}

static void unplug(Pads *pads, int slot, InputFrame *frame) {
    if (slot >= 0) {
        SDL_GameControllerClose(pads->open[slot]);
        pads->open[slot] = NULL;
        frame->controllers[slot] = (ControllerSlot){.left = true};
    }
}

static Command button_command(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
        return COMMAND_PREVIOUS;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
        return COMMAND_NEXT;
    case SDL_CONTROLLER_BUTTON_A:
        return COMMAND_ACCEPT;
    default:
        return COMMAND_NONE;
    }
}

/* An event may carry a number past the buttons that SDL names. */
static void press(const Pads *pads, int slot, int button, InputFrame *frame) {
    for (int action = 0; slot >= 0 && action < ACTION_COUNT; action++) {
        if (pads->controls[action].button == button) {
            frame->controllers[slot].input.pressed |= 1U << action;
        }
    }
    input_add_command(frame, button_command(button));
}

void pads_handle(Pads *pads, const SDL_Event *event, InputFrame *frame) {
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        plug_in(pads, event->cdevice.which, frame);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        unplug(pads, slot_of(pads, event->cdevice.which), frame);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        press(pads, slot_of(pads, event->cbutton.which), event->cbutton.button, frame);
    }
}

static float control_value(SDL_GameController *pad, PadControl control) {
    if (control.axis != SDL_CONTROLLER_AXIS_INVALID) {
        float value = (float)SDL_GameControllerGetAxis(pad, control.axis) / SDL_JOYSTICK_AXIS_MAX;
        return saturate(value * control.direction);
    }
    return control.button != SDL_CONTROLLER_BUTTON_INVALID &&
                   SDL_GameControllerGetButton(pad, control.button)
               ? 1
               : 0;
}

void pads_read(const Pads *pads, InputFrame *frame) {
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        for (int action = 0; pads->open[slot] && action < ACTION_COUNT; action++) {
            device_set(&frame->controllers[slot].input, action,
                       control_value(pads->open[slot], pads->controls[action]));
        }
    }
}
