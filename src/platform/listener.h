/* listener.h: hears which key or control a player works, so that it can be bound.
 *
 * While it listens to a kind of device, that kind gives the menus no commands. */
#pragma once

#include "platform/control_watch.h"
#include "platform/pads.h"

struct ControlListener {
    const Joysticks *joysticks;
    const Pads *pads;
    bool is_on;
    bool is_attended; /* since the last poll */
    DeviceKind kind;
    unsigned leaning_axes; /* a bit for each of the pads' that has yet to be let go */
    ControlWatch watches[MOST_JOYSTICKS]; /* by the joystick's place */
    char heard[FIELD_TEXT_SIZE];
};

/* Whatever is held at the start is not heard until it is worked afresh. */
void listener_start(ControlListener *listener, DeviceKind kind);
void listener_stop(ControlListener *listener);

/* Takes the first control that was worked since the last call, as the settings would hold it.
 * Unless this is called between each two polls the listener stops, so a page that is closed from
 * outside leaves no device silenced. */
bool listener_take(ControlListener *listener, char binding[FIELD_TEXT_SIZE]);

/* How far an axis of a wheel or its pedals is from its rest, from 0 to 1. */
float listener_swing(const ControlListener *listener);

/* These are for the Input that owns it. `source` is null for what comes from no joystick. */
void listener_begin_poll(ControlListener *listener);
void listener_meet(ControlListener *listener, const Joystick *joystick);
void listener_handle(ControlListener *listener, const Joystick *source, const SDL_Event *event);
bool listener_silences(const ControlListener *listener, DeviceKind kind, const Joystick *source);
