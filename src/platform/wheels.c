#include "platform/wheels.h"

#include "core/folders.h"
#include "core/log.h"
#include "core/maths.h"

#include <string.h>

/* By a hat's direction. */
static const Arrow HAT_ARROWS[] = {ARROW_UP, ARROW_RIGHT, ARROW_DOWN, ARROW_LEFT};

/* Not every wheel has a hat, so these work the menus too. */
static const Command ACTION_COMMANDS[ACTION_COUNT] = {
    [ACTION_SHIFT_DOWN] = COMMAND_PREVIOUS,
    [ACTION_SHIFT_UP] = COMMAND_NEXT,
    [ACTION_HANDBRAKE] = COMMAND_ACCEPT,
};

bool wheels_action_works_menus(Action action) {
    return ACTION_COMMANDS[action] != COMMAND_NONE || action == ACTION_PAUSE;
}

bool wheels_load(Arena *arena, Wheels *wheels, const Joysticks *joysticks, Error *error) {
    wheels->joysticks = joysticks;
    const char *path = arena_printf(arena, "%s/wheels.json", folder_of_assets());
    return wheel_models_load(arena, path, &wheels->models, error);
}

bool wheels_bind(const Bindings *bindings, WheelLayout *out, Error *error) {
    return wheel_layout_parse(bindings, "", out, error) || fail_within(error, "the setting wheel.");
}

static const WheelModel *model_of(const Wheels *wheels, const Joystick *joystick) {
    return wheel_models_find(&wheels->models, SDL_JoystickGetVendor(joystick->handle),
                             SDL_JoystickGetProduct(joystick->handle));
}

bool wheels_use(const Wheels *wheels, const Joystick *joystick) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (strcmp(wheels->own_layout.controls[action].device, joystick->name) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_own(const Wheels *wheels, const Joystick *joystick, bool is_pad) {
    const WheelControl *steering = &wheels->own_layout.controls[ACTION_STEER_LEFT];
    if (steering->device[0]) {
        return strcmp(steering->device, joystick->name) == 0;
    }
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        if (wheels->open[slot].is_own) {
            return false;
        }
    }
    bool could_steer = steering->kind != CONTROL_UNSET && !is_pad && !wheels_use(wheels, joystick);
    return could_steer || model_of(wheels, joystick);
}

/* A known wheel that a binding names only for its pedals is no wheel in its own right. */
bool wheels_recognise(const Wheels *wheels, const Joystick *joystick, bool is_pad) {
    return is_own(wheels, joystick, is_pad) ||
           (model_of(wheels, joystick) && !wheels_use(wheels, joystick));
}

/* A control that the player has given a new job loses its old one. */
static void lay_over(WheelLayout *layout, const WheelLayout *own, const char *wheel_name) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        WheelControl control = own->controls[action];
        if (control.kind == CONTROL_UNSET) {
            continue;
        }
        if (strcmp(control.device, wheel_name) == 0) {
            control.device[0] = '\0';
        }
        for (int other = 0; other < ACTION_COUNT; other++) {
            if (own->controls[other].kind == CONTROL_UNSET &&
                wheel_controls_clash(&layout->controls[other], &control)) {
                layout->controls[other].kind = CONTROL_NONE;
                layout->labels.names[other][0] = '\0';
            }
        }
        layout->controls[action] = control;
        memcpy(layout->labels.names[action], own->labels.names[action], FIELD_TEXT_SIZE);
    }
}

/* A known model's controls keep their names, whatever jobs they are given. */
static void name_controls(WheelLayout *layout, const WheelLayout *model) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        for (int usual = 0; usual < ACTION_COUNT; usual++) {
            if (wheel_controls_clash(&layout->controls[action], &model->controls[usual])) {
                memcpy(layout->labels.names[action], model->labels.names[usual], FIELD_TEXT_SIZE);
            }
        }
    }
}

void wheels_open(Wheels *wheels, int slot, const Joystick *joystick, bool is_pad) {
    Wheel wheel = {
        .steering = joystick,
        .is_own = is_own(wheels, joystick, is_pad),
        .motor = wheel_motor_open(joystick->handle),
    };
    const WheelModel *model = model_of(wheels, joystick);
    if (model) {
        wheel.model = model;
        wheel.layout = model->layout;
    }
    if (wheel.is_own) {
        lay_over(&wheel.layout, &wheels->own_layout, joystick->name);
    }
    if (model) {
        name_controls(&wheel.layout, &model->layout);
    }
    wheels->open[slot] = wheel;
}

void wheels_close(Wheels *wheels, int slot) {
    wheel_motor_close(&wheels->open[slot].motor);
    wheels->open[slot] = (Wheel){0};
}

/* Null if it is not plugged in. */
static const Joystick *device_of(const Wheels *wheels, const Wheel *wheel, int action) {
    const char *name = wheel->layout.controls[action].device;
    return name[0] ? joysticks_named(wheels->joysticks, name) : wheel->steering;
}

void wheels_check_parts(const Wheels *wheels, int slot) {
    const Wheel *wheel = &wheels->open[slot];
    for (int action = 0; wheel->steering && action < ACTION_COUNT; action++) {
        if (!device_of(wheels, wheel, action)) {
            log_warning("wheel.%s is on %s, which is not plugged in", ACTION_KEYS[action],
                        wheel->layout.controls[action].device);
            return;
        }
    }
}

static void press(const Wheels *wheels, int slot, SDL_JoystickID id, WheelControl pressed,
                  InputFrame *frame) {
    const Wheel *wheel = &wheels->open[slot];
    bool works_menus = false;
    for (int action = 0; action < ACTION_COUNT; action++) {
        const WheelControl *control = &wheel->layout.controls[action];
        const Joystick *device = device_of(wheels, wheel, action);
        if (device && device->id == id && control->kind == pressed.kind &&
            control->index == pressed.index && control->direction == pressed.direction) {
            frame->controllers[slot].input.pressed |= 1U << action;
            works_menus |= wheels_action_works_menus(action);
        }
    }
    if (pressed.kind == CONTROL_HAT && wheel->steering->id == id && !works_menus) {
        input_tap_arrow(frame, HAT_ARROWS[pressed.direction]);
    }
}

void wheels_handle(const Wheels *wheels, const SDL_Event *event, InputFrame *frame) {
    WheelControl pressed = joystick_pressed_in(event);
    for (int slot = 0; pressed.kind != CONTROL_NONE && slot < MOST_CONTROLLERS; slot++) {
        if (wheels->open[slot].steering) {
            SDL_JoystickID id =
                pressed.kind == CONTROL_HAT ? event->jhat.which : event->jbutton.which;
            press(wheels, slot, id, pressed, frame);
        }
    }
}

void wheels_read(const Wheels *wheels, InputFrame *frame) {
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        const Wheel *wheel = &wheels->open[slot];
        DeviceInput *input = &frame->controllers[slot].input;
        for (int action = 0; wheel->steering && action < ACTION_COUNT; action++) {
            const Joystick *device = device_of(wheels, wheel, action);
            device_set(input, action,
                       device ? joystick_value(device, &wheel->layout.controls[action]) : 0);
            if (device_pressed(input, action)) {
                input_add_command(frame, ACTION_COMMANDS[action]);
            }
        }
    }
}

int wheels_own_slot(const Wheels *wheels) {
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        if (wheels->open[slot].is_own) {
            return slot;
        }
    }
    return -1;
}

void wheels_own_bindings(const Wheels *wheels, Bindings *out) {
    *out = (Bindings){0};
    int slot = wheels_own_slot(wheels);
    for (int action = 0; slot >= 0 && action < ACTION_COUNT; action++) {
        const Wheel *wheel = &wheels->open[slot];
        WheelControl control = wheel->layout.controls[action];
        if (!control.device[0]) {
            memcpy(control.device, wheel->steering->name, sizeof control.device);
        }
        if (control.kind > CONTROL_NONE) {
            wheel_control_format(&control, out->names[action]);
        }
    }
}

void wheels_note_changes(const Wheels *wheels, const Bindings *changed, Bindings *settings) {
    Bindings in_force;
    wheels_own_bindings(wheels, &in_force);
    for (int action = 0; action < ACTION_COUNT; action++) {
        const char *binding = changed->names[action];
        if (strcmp(binding, in_force.names[action]) != 0) {
            SDL_strlcpy(settings->names[action], binding[0] ? binding : "none", FIELD_TEXT_SIZE);
        }
    }
}

float wheels_value(const Wheels *wheels, const char *binding) {
    WheelControl control = {0};
    Error error;
    wheel_control_parse(binding, &control, &error);
    const Joystick *device = joysticks_named(wheels->joysticks, control.device);
    return device ? joystick_value(device, &control) : 0;
}
