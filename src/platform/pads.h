/* pads.h: game controllers, told apart by SDL's instance ids, so that identical ones never mix. */
#pragma once

#include "platform/input.h"
#include "platform/joysticks.h"

#include <SDL_events.h>

typedef struct {
    SDL_GameControllerButton button; /* one of these two is set, or neither */
    SDL_GameControllerAxis axis;
    float direction; /* of the axis */
} PadControl;

typedef struct {
    PadControl controls[ACTION_COUNT];
    SDL_GameController *open[MOST_CONTROLLERS]; /* these are by slot */
    bool rumbling[MOST_CONTROLLERS];
    Arrow leaning[MOST_CONTROLLERS]; /* the left stick */
} Pads;

bool pads_bind(Pads *pads, const Bindings *bindings, Error *error);

/* Whether the control of that name moves, chooses or goes back in the menus. */
bool pads_works_menus(const char *name);

/* `device` is SDL's index. */
bool pads_open(Pads *pads, int slot, int device);
void pads_close(Pads *pads, int slot);

/* Presses, and the left stick as arrows. Other events are ignored. */
void pads_handle(Pads *pads, const SDL_Event *event, InputFrame *frame);

/* `joysticks` has the device in each slot. */
void pads_read(const Pads *pads, const Joystick *const *joysticks, InputFrame *frame);

void pads_rumble(Pads *pads, int slot, DeviceFeedback feedback);
