#include "platform/joysticks.h"

#include "core/maths.h"

#include <string.h>

#define NUMBER_ROOM 16

static const int HAT_BITS[] = {SDL_HAT_UP, SDL_HAT_RIGHT, SDL_HAT_DOWN, SDL_HAT_LEFT};

Joystick *joysticks_with_id(Joysticks *joysticks, SDL_JoystickID id) {
    for (int i = 0; i < MOST_JOYSTICKS; i++) {
        if (joysticks->all[i].handle && joysticks->all[i].id == id) {
            return &joysticks->all[i];
        }
    }
    return NULL;
}

/* The events of joysticks and of game controllers all start as this one does. In one that announces
 * a device, the number is no id. */
Joystick *joysticks_source_of(Joysticks *joysticks, const SDL_Event *event) {
    bool has_id = event->type >= SDL_JOYAXISMOTION && event->type <= SDL_CONTROLLERBUTTONUP &&
                  event->type != SDL_JOYDEVICEADDED;
    return has_id ? joysticks_with_id(joysticks, event->jdevice.which) : NULL;
}

const Joystick *joysticks_named(const Joysticks *joysticks, const char *name) {
    for (int i = 0; i < MOST_JOYSTICKS; i++) {
        if (joysticks->all[i].handle && strcmp(joysticks->all[i].name, name) == 0) {
            return &joysticks->all[i];
        }
    }
    return NULL;
}

static void choose_name(const Joysticks *joysticks, Joystick *joystick) {
    const char *given = SDL_JoystickName(joystick->handle);
    char stem[DEVICE_NAME_SIZE - NUMBER_ROOM];
    SDL_utf8strlcpy(stem, given && given[0] ? given : "Joystick", sizeof stem);

    snprintf(joystick->name, sizeof joystick->name, "%s", stem);
    for (int number = 2; joysticks_named(joysticks, joystick->name); number++) {
        snprintf(joystick->name, sizeof joystick->name, "%s #%d", stem, number);
    }
}

Joystick *joysticks_open(Joysticks *joysticks, int device) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    if (joysticks_with_id(joysticks, id)) {
        return NULL;
    }
    for (int i = 0; i < MOST_JOYSTICKS; i++) {
        if (!joysticks->all[i].handle) {
            Joystick joystick = {.handle = SDL_JoystickOpen(device), .id = id};
            if (!joystick.handle) {
                return NULL;
            }
            choose_name(joysticks, &joystick);
            joysticks->all[i] = joystick;
            return &joysticks->all[i];
        }
    }
    return NULL;
}

void joystick_close(Joystick *joystick) {
    if (joystick->handle) {
        SDL_JoystickClose(joystick->handle);
        joystick->handle = NULL;
    }
}

void joysticks_close(Joysticks *joysticks) {
    for (int i = 0; i < MOST_JOYSTICKS; i++) {
        joystick_close(&joysticks->all[i]);
    }
}

static void watch_axes(Joystick *joystick) {
    int count = int_min(SDL_JoystickNumAxes(joystick->handle), MOST_JOYSTICK_AXES);
    for (int axis = 0; axis < count; axis++) {
        AxisHistory *history = &joystick->axes[axis];
        Sint16 value = SDL_JoystickGetAxis(joystick->handle, axis);
        if (!history->seen) {
            history->seen = SDL_JoystickGetAxisInitialState(joystick->handle, axis, NULL);
            history->first = value;
        }
        history->moved |= value != history->first;
    }
}

void joysticks_watch(Joysticks *joysticks) {
    for (int i = 0; i < MOST_JOYSTICKS; i++) {
        if (joysticks->all[i].handle) {
            watch_axes(&joysticks->all[i]);
        }
    }
}

bool joystick_has_moved(const Joystick *joystick, int axis) {
    return axis < MOST_JOYSTICK_AXES && joystick->axes[axis].moved;
}

float joystick_position(Sint16 value) {
    return greater((float)value / SDL_JOYSTICK_AXIS_MAX, -1);
}

float joystick_value(const Joystick *joystick, const WheelControl *control) {
    SDL_Joystick *handle = joystick->handle;
    int index = control->index;
    if (control->kind == CONTROL_AXIS && joystick_has_moved(joystick, index)) {
        float position = joystick_position(SDL_JoystickGetAxis(handle, index));
        return ramp(control->rest, control->full, position);
    }
    if (control->kind == CONTROL_BUTTON && index < SDL_JoystickNumButtons(handle)) {
        return SDL_JoystickGetButton(handle, index) ? 1 : 0;
    }
    if (control->kind == CONTROL_HAT && index < SDL_JoystickNumHats(handle)) {
        return SDL_JoystickGetHat(handle, index) & HAT_BITS[control->direction] ? 1 : 0;
    }
    return 0;
}

WheelControl joystick_pressed_in(const SDL_Event *event) {
    if (event->type == SDL_JOYBUTTONDOWN) {
        return (WheelControl){.kind = CONTROL_BUTTON, .index = event->jbutton.button};
    }
    for (int i = 0; event->type == SDL_JOYHATMOTION && i < COUNT_OF(HAT_BITS); i++) {
        if (event->jhat.value == HAT_BITS[i]) {
            return (WheelControl){.kind = CONTROL_HAT, .index = event->jhat.hat, .direction = i};
        }
    }
    return (WheelControl){.kind = CONTROL_NONE};
}
