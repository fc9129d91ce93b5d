/* pads.h: game controllers, told apart by SDL's instance ids, so that identical ones never mix. */
#pragma once

#include "platform/input.h"

#include <SDL_events.h>

typedef struct {
    SDL_GameControllerButton button; /* one of these two is set, or neither */
    SDL_GameControllerAxis axis;
    float direction; /* of the axis */
} PadControl;

typedef struct {
    PadControl controls[ACTION_COUNT];
    SDL_GameController *open[MOST_CONTROLLERS]; /* by slot */
} Pads;

bool pads_bind(Pads *pads, const Bindings *bindings, Error *error);
void pads_close(Pads *pads);

/* Plugging, unplugging and presses. Other events are ignored. */
void pads_handle(Pads *pads, const SDL_Event *event, InputFrame *frame);

void pads_read(const Pads *pads, InputFrame *frame);
