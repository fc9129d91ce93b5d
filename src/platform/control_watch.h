/* control_watch.h: tells which control of a joystick its owner has just worked and let go. */
#pragma once

#include "platform/joysticks.h"

typedef struct {
    float rest;
    float furthest;    /* from rest */
    bool rest_is_sure; /* see joystick_has_moved */
} AxisSwing;

typedef struct {
    AxisSwing swings[MOST_JOYSTICK_AXES];
    bool went_down[UINT8_MAX + 1]; /* each button, since the watch began */
} ControlWatch;

/* Takes each axis to be at rest. Unless `all_have_reported`, one that has never moved is doubted.
 */
ControlWatch control_watch_begin(const Joystick *joystick, bool all_have_reported);

/* Give it each of that joystick's events. Gives whether `out` was worked. */
bool control_watch_handle(ControlWatch *watch, const Joystick *joystick, const SDL_Event *event,
                          WheelControl *out);

/* Forgets the swings that are under way. */
void control_watch_restart(ControlWatch *watch);

/* How far the axis that has gone furthest is on its way to its end, from 0 to 1. */
float control_watch_swing(const ControlWatch *watch, const Joystick *joystick);

/* A wheel is centred in the middle of its axis and ends at its ends, however it was turned. */
void control_as_steering(const WheelControl *turned_left, WheelControl *left, WheelControl *right);
