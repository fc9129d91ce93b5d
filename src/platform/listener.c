#include "platform/listener.h"

#include "core/maths.h"

#include <string.h>

/* Shares of a pad's axis at which it counts as worked, and as let go. The first is beyond where the
 * stick counts as an arrow, or it would move the focus just after it was heard. */
#define PUSHED 0.75f
#define LET_GO 0.4f

/* A pad stays a pad while a wheel is listened to, so that it can call that off. */
static bool may_be_a_wheel(const Joystick *joystick) {
    return joystick && joystick->handle &&
           SDL_JoystickGetType(joystick->handle) != SDL_JOYSTICK_TYPE_GAMECONTROLLER;
}

static unsigned leaning_axes_of(SDL_GameController *pad) {
    unsigned axes = 0;
    for (int axis = 0; pad && axis < SDL_CONTROLLER_AXIS_MAX; axis++) {
        bool leans = fabsf(joystick_position(SDL_GameControllerGetAxis(pad, axis))) > LET_GO;
        axes |= leans ? 1U << axis : 0;
    }
    return axes;
}

static ControlWatch *watch_of(ControlListener *listener, const Joystick *joystick) {
    return &listener->watches[joystick - listener->joysticks->all];
}

void listener_meet(ControlListener *listener, const Joystick *joystick) {
    *watch_of(listener, joystick) = control_watch_begin(joystick, false);
}

void listener_start(ControlListener *listener, DeviceKind kind) {
    listener->is_on = true;
    listener->is_attended = true;
    listener->kind = kind;
    listener->heard[0] = '\0';
    listener->leaning_axes = 0;
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        listener->leaning_axes |= leaning_axes_of(listener->pads->open[slot]);
    }
    for (int i = 0; i < MOST_JOYSTICKS; i++) {
        if (listener->joysticks->all[i].handle) {
            listener_meet(listener, &listener->joysticks->all[i]);
        }
    }
}

void listener_stop(ControlListener *listener) {
    listener->is_on = false;
}

bool listener_take(ControlListener *listener, char binding[FIELD_TEXT_SIZE]) {
    listener->is_attended = true;
    memcpy(binding, listener->heard, FIELD_TEXT_SIZE);
    listener->heard[0] = '\0';
    return binding[0];
}

void listener_begin_poll(ControlListener *listener) {
    listener->is_on &= listener->is_attended;
    listener->is_attended = false;
}

bool listener_silences(const ControlListener *listener, DeviceKind kind, const Joystick *source) {
    return listener->is_on &&
           (kind == listener->kind || (listener->kind == DEVICE_WHEEL && may_be_a_wheel(source)));
}

static void hear(ControlListener *listener, const char *sign, const char *name) {
    if (name && !listener->heard[0]) {
        snprintf(listener->heard, sizeof listener->heard, "%s%s", sign, name);
    }
}

static void handle_pad_axis(ControlListener *listener, const SDL_ControllerAxisEvent *event) {
    float value = joystick_position(event->value);
    unsigned bit = 1U << event->axis;
    if (fabsf(value) < LET_GO) {
        listener->leaning_axes &= ~bit;
    } else if (fabsf(value) > PUSHED && !(listener->leaning_axes & bit)) {
        const char *stick_sign = value < 0 ? "-" : "+";
        listener->leaning_axes |= bit;
        hear(listener, event->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? "" : stick_sign,
             SDL_GameControllerGetStringForAxis(event->axis));
    }
}

static void handle_wheel(ControlListener *listener, const Joystick *source,
                         const SDL_Event *event) {
    WheelControl control;
    if (may_be_a_wheel(source) &&
        control_watch_handle(watch_of(listener, source), source, event, &control)) {
        char text[FIELD_TEXT_SIZE];
        wheel_control_format(&control, text);
        hear(listener, "", text);
    }
}

void listener_handle(ControlListener *listener, const Joystick *source, const SDL_Event *event) {
    if (!listener->is_on) {
        return;
    }
    if (listener->kind == DEVICE_WHEEL) {
        handle_wheel(listener, source, event);
    } else if (listener->kind == DEVICE_KEYBOARD) {
        if (event->type == SDL_KEYDOWN && !event->key.repeat) {
            hear(listener, "", SDL_GetScancodeName(event->key.keysym.scancode));
        }
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        hear(listener, "", SDL_GameControllerGetStringForButton(event->cbutton.button));
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        handle_pad_axis(listener, &event->caxis);
    }
}

float listener_swing(const ControlListener *listener) {
    float most = 0;
    for (int i = 0; i < MOST_JOYSTICKS; i++) {
        const Joystick *joystick = &listener->joysticks->all[i];
        if (may_be_a_wheel(joystick)) {
            most = greater(most, control_watch_swing(&listener->watches[i], joystick));
        }
    }
    return most;
}
