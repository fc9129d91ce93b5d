#include "platform/binder.h"

#include "core/maths.h"

#include <string.h>

/* How far an axis must go to count as worked, and how near its rest it must then return. */
#define WORKED 0.4f
#define RETURNED 0.1f

/* An axis that stops this near its end or its middle is taken to stop there. */
#define SNAP 0.02f

/* In the order that they are asked for. */
static const Action NEEDED[FIRST_EXTRA_ACTION] = {ACTION_STEER_LEFT, ACTION_STEER_RIGHT,
                                                  ACTION_THROTTLE, ACTION_BRAKE};

void binder_close(Binder *binder) {
    joysticks_close(&binder->joysticks);
}

bool binder_can_skip(const Binder *binder) {
    return binder->step >= FIRST_EXTRA_ACTION;
}

Action binder_action(const Binder *binder) {
    return binder_can_skip(binder) ? (Action)binder->step : NEEDED[binder->step];
}

static void forget_swings(Binder *binder) {
    for (int i = 0; i < MOST_JOYSTICKS; i++) {
        for (int axis = 0; axis < MOST_JOYSTICK_AXES; axis++) {
            binder->swings[i][axis].furthest = binder->swings[i][axis].rest;
        }
    }
}

static void note_rests(Binder *binder, const Joystick *joystick) {
    AxisSwing *swings = binder->swings[joystick - binder->joysticks.all];
    int count = int_min(SDL_JoystickNumAxes(joystick->handle), MOST_JOYSTICK_AXES);
    for (int axis = 0; axis < count; axis++) {
        float rest = joystick_position(SDL_JoystickGetAxis(joystick->handle, axis));
        swings[axis] = (AxisSwing){rest, rest};
    }
}

static void settle(Binder *binder) {
    for (int i = 0; i < MOST_JOYSTICKS; i++) {
        if (binder->joysticks.all[i].handle) {
            note_rests(binder, &binder->joysticks.all[i]);
        }
    }
    binder->phase = BINDER_ASKING;
}

static void accept(Binder *binder, const WheelControl *control) {
    binder->controls[binder_action(binder)] = *control;
    binder->step++;
    binder->phase = binder->step == ACTION_COUNT ? BINDER_DONE : BINDER_ASKING;
    forget_swings(binder);
}

/* A wheel is centred in the middle of its axis and ends at its ends, however it was turned. */
static void accept_steering_axis(Binder *binder, WheelControl control) {
    control.full = control.full > control.rest ? 1 : -1;
    control.rest = 0;
    accept(binder, &control);
    control.full = -control.full;
    accept(binder, &control);
}

static void offer(Binder *binder, const Joystick *joystick, WheelControl control) {
    memcpy(control.device, joystick->name, sizeof control.device);
    if (binder_can_skip(binder) &&
        wheel_controls_clash(&control, &binder->controls[ACTION_BRAKE])) {
        accept(binder, &(WheelControl){.kind = CONTROL_NONE});
        return;
    }
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (wheel_controls_clash(&control, &binder->controls[action])) {
            return;
        }
    }
    if (binder_action(binder) == ACTION_STEER_LEFT && control.kind == CONTROL_AXIS) {
        accept_steering_axis(binder, control);
    } else {
        accept(binder, &control);
    }
}

static float snapped(float position) {
    float whole = (float)lroundf(position);
    return fabsf(position - whole) < SNAP ? whole : position;
}

static void follow_axis(Binder *binder, const Joystick *joystick, int axis, float position) {
    AxisSwing *swing = &binder->swings[joystick - binder->joysticks.all][axis];
    float reach = swing->furthest - swing->rest;
    float offset = position - swing->rest;
    if (fabsf(reach) >= WORKED && offset * copysignf(1, reach) < RETURNED) {
        WheelControl control = {.kind = CONTROL_AXIS,
                                .index = axis,
                                .rest = snapped(swing->rest),
                                .full = snapped(swing->furthest)};
        swing->furthest = swing->rest;
        offer(binder, joystick, control);
    } else if (fabsf(offset) > fabsf(reach)) {
        swing->furthest = position;
    }
}

static void plug_in(Binder *binder) {
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        const Joystick *joystick = joysticks_open(&binder->joysticks, device);
        if (joystick) {
            note_rests(binder, joystick);
        }
    }
}

/* A button counts as it comes up, so that a switch that is always on is never chosen. */
static void watch(Binder *binder, const Joystick *joystick, const SDL_Event *event) {
    WheelControl pressed = joystick_pressed_in(event);
    if (event->type == SDL_JOYBUTTONUP) {
        offer(binder, joystick,
              (WheelControl){.kind = CONTROL_BUTTON, .index = event->jbutton.button});
    } else if (pressed.kind == CONTROL_HAT) {
        offer(binder, joystick, pressed);
    } else if (event->type == SDL_JOYAXISMOTION && event->jaxis.axis < MOST_JOYSTICK_AXES) {
        follow_axis(binder, joystick, event->jaxis.axis, joystick_position(event->jaxis.value));
    }
}

void binder_handle(Binder *binder, const SDL_Event *event) {
    if (event->type == SDL_JOYDEVICEADDED) {
        plug_in(binder);
        return;
    }
    /* Each joystick event starts as this one does. */
    bool is_joystick_event =
        event->type >= SDL_JOYAXISMOTION && event->type <= SDL_JOYDEVICEREMOVED;
    Joystick *joystick =
        is_joystick_event ? joysticks_with_id(&binder->joysticks, event->jdevice.which) : NULL;
    if (!joystick) {
        return;
    }
    if (event->type == SDL_JOYDEVICEREMOVED) {
        joystick_close(joystick);
        binder->phase = binder->phase == BINDER_ASKING ? BINDER_UNPLUGGED : binder->phase;
    } else if (binder->phase == BINDER_SETTLING && event->type == SDL_JOYBUTTONUP) {
        settle(binder);
    } else if (binder->phase == BINDER_ASKING) {
        watch(binder, joystick, event);
    }
}

void binder_result(const Binder *binder, Bindings *out) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        wheel_control_format(&binder->controls[action], out->names[action]);
    }
}
