/* binder.h: finds a wheel's bindings by watching its owner work each control in turn.
 *
 * It first waits for a button, and takes every axis to be at rest then. After that a control is
 * chosen by being worked and let go. Working the brake skips a control that is not needed. */
#pragma once

#include "platform/control_watch.h"
#include "settings/settings.h"

typedef enum {
    BINDER_SETTLING,
    BINDER_ASKING,
    BINDER_DONE,
    BINDER_UNPLUGGED, /* a device went, so the names of the rest cannot be relied on */
} BinderPhase;

/* A zeroed one is ready to use. SDL's joysticks must have been started. */
typedef struct {
    Joysticks joysticks;
    ControlWatch watches[MOST_JOYSTICKS]; /* by the joystick's place */
    BinderPhase phase;
    int step;
    WheelControl controls[ACTION_COUNT];
} Binder;

void binder_close(Binder *binder);

/* Give it each of SDL's events. */
void binder_handle(Binder *binder, const SDL_Event *event);

/* These two are about what it is asking for. */
Action binder_action(const Binder *binder);
bool binder_can_skip(const Binder *binder);

void binder_result(const Binder *binder, Bindings *out);
