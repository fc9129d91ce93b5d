#include "platform/pads.h"

#include "core/maths.h"

/* So that a game that hangs does not leave a pad shaking. */
#define RUMBLE_LASTS_MS 250

/* Shares of its throw at which the stick counts as an arrow, and stops counting. */
#define LEAN_BEGINS 0.65f
#define LEAN_ENDS 0.4f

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

bool pads_open(Pads *pads, int slot, int device) {
    pads->open[slot] = SDL_GameControllerOpen(device);
    return pads->open[slot] != NULL;
}

void pads_close(Pads *pads, int slot) {
    if (pads->open[slot]) {
        pads_rumble(pads, slot, (DeviceFeedback){0});
        SDL_GameControllerClose(pads->open[slot]);
        pads->open[slot] = NULL;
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

static Arrow arrow_of(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
        return ARROW_UP;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
        return ARROW_RIGHT;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
        return ARROW_DOWN;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
        return ARROW_LEFT;
    default:
        return ARROW_NONE;
    }
}

bool pads_works_menus(const char *name) {
    PadControl control;
    parse_control(name, &control);
    return control.button == SDL_CONTROLLER_BUTTON_A || control.button == SDL_CONTROLLER_BUTTON_B ||
           arrow_of(control.button) != ARROW_NONE || control.axis == SDL_CONTROLLER_AXIS_LEFTX ||
           control.axis == SDL_CONTROLLER_AXIS_LEFTY;
}

/* An event may carry a number past the buttons that SDL names. */
static void press(const Pads *pads, int slot, int button, InputFrame *frame) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (pads->controls[action].button == button) {
            frame->controllers[slot].input.pressed |= 1U << action;
        }
    }
    input_add_command(frame, button == SDL_CONTROLLER_BUTTON_A ? COMMAND_ACCEPT : COMMAND_NONE);
    input_add_command(frame, button == SDL_CONTROLLER_BUTTON_B ? COMMAND_BACK : COMMAND_NONE);
}

static void lean(Pads *pads, const SDL_ControllerAxisEvent *event, InputFrame *frame) {
    int slot = slot_of(pads, event->which);
    if (slot < 0 || event->axis > SDL_CONTROLLER_AXIS_LEFTY) {
        return;
    }
    bool across = event->axis == SDL_CONTROLLER_AXIS_LEFTX;
    Arrow low = across ? ARROW_LEFT : ARROW_UP;
    Arrow high = across ? ARROW_RIGHT : ARROW_DOWN;
    float value = joystick_position(event->value);
    Arrow *leaning = &pads->leaning[slot];
    if ((*leaning == low && value > -LEAN_ENDS) || (*leaning == high && value < LEAN_ENDS)) {
        input_hold_arrow(frame, *leaning, false);
        *leaning = ARROW_NONE;
    }
    if (*leaning == ARROW_NONE && fabsf(value) > LEAN_BEGINS) {
        *leaning = value < 0 ? low : high;
        input_hold_arrow(frame, *leaning, true);
    }
}

void pads_handle(Pads *pads, const SDL_Event *event, InputFrame *frame) {
    if (event->type == SDL_CONTROLLERAXISMOTION) {
        lean(pads, &event->caxis, frame);
    }
    bool down = event->type == SDL_CONTROLLERBUTTONDOWN;
    bool is_button = down || event->type == SDL_CONTROLLERBUTTONUP;
    int slot = is_button ? slot_of(pads, event->cbutton.which) : -1;
    if (slot < 0) {
        return;
    }
    input_hold_arrow(frame, arrow_of(event->cbutton.button), down);
    if (down) {
        press(pads, slot, event->cbutton.button, frame);
    }
}

static float axis_value(SDL_GameController *pad, SDL_GameControllerAxis axis) {
    return joystick_position(SDL_GameControllerGetAxis(pad, axis));
}

static bool is_unmoved_trigger(SDL_GameController *pad, const Joystick *joystick,
                               SDL_GameControllerAxis axis) {
    if (axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        return false;
    }
    SDL_GameControllerButtonBind bind = SDL_GameControllerGetBindForAxis(pad, axis);
    return bind.bindType == SDL_CONTROLLER_BINDTYPE_AXIS &&
           !joystick_has_moved(joystick, bind.value.axis);
}

static float control_value(SDL_GameController *pad, const Joystick *joystick, PadControl control) {
    if (is_unmoved_trigger(pad, joystick, control.axis)) {
        return 0;
    }
    if (control.axis != SDL_CONTROLLER_AXIS_INVALID) {
        return saturate(axis_value(pad, control.axis) * control.direction);
    }
    return control.button != SDL_CONTROLLER_BUTTON_INVALID &&
                   SDL_GameControllerGetButton(pad, control.button)
               ? 1
               : 0;
}

void pads_read(const Pads *pads, const Joystick *const *joysticks, InputFrame *frame) {
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        SDL_GameController *pad = pads->open[slot];
        if (!pad) {
            continue;
        }
        ControllerSlot *controller = &frame->controllers[slot];
        for (int action = 0; action < ACTION_COUNT; action++) {
            device_set(&controller->input, action,
                       control_value(pad, joysticks[slot], pads->controls[action]));
        }
        controller->right_stick = v2(axis_value(pad, SDL_CONTROLLER_AXIS_RIGHTX),
                                     axis_value(pad, SDL_CONTROLLER_AXIS_RIGHTY));
    }
}

void pads_rumble(Pads *pads, int slot, DeviceFeedback feedback) {
    Uint16 heavy = (Uint16)lrintf(saturate(feedback.heavy_motor) * UINT16_MAX);
    Uint16 light = (Uint16)lrintf(saturate(feedback.light_motor) * UINT16_MAX);
    if (pads->open[slot] && (heavy || light || pads->rumbling[slot])) {
        SDL_GameControllerRumble(pads->open[slot], heavy, light, RUMBLE_LASTS_MS);
        pads->rumbling[slot] = heavy || light;
    }
}
