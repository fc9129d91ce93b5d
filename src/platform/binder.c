#include "platform/binder.h"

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

static ControlWatch *watch_of(Binder *binder, const Joystick *joystick) {
    return &binder->watches[joystick - binder->joysticks.all];
}

static void note_rests(Binder *binder, const Joystick *joystick) {
    *watch_of(binder, joystick) = control_watch_begin(joystick, true);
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
    for (int i = 0; i < MOST_JOYSTICKS; i++) {
        control_watch_restart(&binder->watches[i]);
    }
}

static void offer(Binder *binder, WheelControl control) {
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
        WheelControl left;
        WheelControl right;
        control_as_steering(&control, &left, &right);
        accept(binder, &left);
        accept(binder, &right);
    } else {
        accept(binder, &control);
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

void binder_handle(Binder *binder, const SDL_Event *event) {
    if (event->type == SDL_JOYDEVICEADDED) {
        plug_in(binder);
        return;
    }
    Joystick *joystick = joysticks_source_of(&binder->joysticks, event);
    if (!joystick) {
        return;
    }
    WheelControl worked;
    if (event->type == SDL_JOYDEVICEREMOVED) {
        joystick_close(joystick);
        binder->phase = binder->phase == BINDER_ASKING ? BINDER_UNPLUGGED : binder->phase;
    } else if (binder->phase == BINDER_SETTLING && event->type == SDL_JOYBUTTONUP) {
        settle(binder);
    } else if (binder->phase == BINDER_ASKING &&
               control_watch_handle(watch_of(binder, joystick), joystick, event, &worked)) {
        offer(binder, worked);
    }
}

void binder_result(const Binder *binder, Bindings *out) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        wheel_control_format(&binder->controls[action], out->names[action]);
    }
}
