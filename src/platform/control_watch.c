#include "platform/control_watch.h"

#include "core/maths.h"

#include <string.h>

/* How far an axis must go to count as worked, and how near its rest it must then return. */
#define WORKED 0.4f
#define RETURNED 0.1f

/* An axis that stops this near its end or its middle is taken to stop there. */
#define SNAP 0.02f

/* No foot moves a pedal this far in one report. */
#define LEAP 0.8f

static int axis_count(const Joystick *joystick) {
    return int_min(SDL_JoystickNumAxes(joystick->handle), MOST_JOYSTICK_AXES);
}

static float position_of(const Joystick *joystick, int axis) {
    return joystick_position(SDL_JoystickGetAxis(joystick->handle, axis));
}

ControlWatch control_watch_begin(const Joystick *joystick, bool all_have_reported) {
    ControlWatch watch = {0};
    for (int axis = 0; axis < axis_count(joystick); axis++) {
        float rest = position_of(joystick, axis);
        watch.swings[axis] =
            (AxisSwing){rest, rest, all_have_reported || joystick_has_moved(joystick, axis)};
    }
    return watch;
}

void control_watch_restart(ControlWatch *watch) {
    for (int axis = 0; axis < MOST_JOYSTICK_AXES; axis++) {
        watch->swings[axis].furthest = watch->swings[axis].rest;
    }
}

static float snapped(float position) {
    float whole = (float)lroundf(position);
    return fabsf(position - whole) < SNAP ? whole : position;
}

/* A first report that leaps to an end of the axis shows where the pedal really was. */
static void confirm_rest(AxisSwing *swing, float position) {
    if (!swing->rest_is_sure && position != swing->rest) {
        bool leaps = fabsf(position - swing->rest) > LEAP && fabsf(position) > LEAP;
        float rest = leaps ? copysignf(1, position) : swing->rest;
        *swing = (AxisSwing){rest, rest, .rest_is_sure = true};
    }
}

static WheelControl follow_axis(AxisSwing *swing, int axis, float position) {
    confirm_rest(swing, position);
    WheelControl control = {.kind = CONTROL_NONE};
    float reach = swing->furthest - swing->rest;
    float offset = position - swing->rest;
    if (fabsf(reach) >= WORKED && offset * copysignf(1, reach) < RETURNED) {
        control = (WheelControl){.kind = CONTROL_AXIS,
                                 .index = axis,
                                 .rest = snapped(swing->rest),
                                 .full = snapped(swing->furthest)};
        swing->furthest = swing->rest;
    } else if (fabsf(offset) > fabsf(reach)) {
        swing->furthest = position;
    }
    return control;
}

/* A button counts as it comes up, so that a switch that is always on is never chosen. */
static WheelControl follow(ControlWatch *watch, const SDL_Event *event) {
    if (event->type == SDL_JOYBUTTONDOWN) {
        watch->went_down[event->jbutton.button] = true;
    } else if (event->type == SDL_JOYBUTTONUP && watch->went_down[event->jbutton.button]) {
        return (WheelControl){.kind = CONTROL_BUTTON, .index = event->jbutton.button};
    } else if (event->type == SDL_JOYHATMOTION) {
        return joystick_pressed_in(event);
    } else if (event->type == SDL_JOYAXISMOTION && event->jaxis.axis < MOST_JOYSTICK_AXES) {
        int axis = event->jaxis.axis;
        return follow_axis(&watch->swings[axis], axis, joystick_position(event->jaxis.value));
    }
    return (WheelControl){.kind = CONTROL_NONE};
}

bool control_watch_handle(ControlWatch *watch, const Joystick *joystick, const SDL_Event *event,
                          WheelControl *out) {
    *out = follow(watch, event);
    memcpy(out->device, joystick->name, sizeof out->device);
    return out->kind != CONTROL_NONE;
}

float control_watch_swing(const ControlWatch *watch, const Joystick *joystick) {
    float most = 0;
    for (int axis = 0; axis < axis_count(joystick); axis++) {
        const AxisSwing *swing = &watch->swings[axis];
        float offset = position_of(joystick, axis) - swing->rest;
        float room = fabsf(copysignf(1, offset) - swing->rest);
        most = greater(most, fabsf(offset) / greater(room, WORKED));
    }
    return most;
}

void control_as_steering(const WheelControl *turned_left, WheelControl *left, WheelControl *right) {
    *left = *turned_left;
    left->full = turned_left->full > turned_left->rest ? 1 : -1;
    left->rest = 0;
    *right = *left;
    right->full = -left->full;
}
