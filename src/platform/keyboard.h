/* keyboard.h: one player's keys. They are bound by place, so WASD stays put on any layout. */
#pragma once

#include "platform/input.h"

#include <SDL_events.h>

typedef struct {
    SDL_Scancode keys[ACTION_COUNT];
} KeyMap;

/* `player` is from 0, and is for the error's message. */
bool keyboard_bind(const Bindings *bindings, int player, KeyMap *out, Error *error);

void keyboard_handle(const KeyMap *map, const SDL_KeyboardEvent *event, DeviceInput *input);

/* The pause keys are those in `maps`, which has one for each player. The others are fixed. */
void keyboard_command(const KeyMap *maps, const SDL_KeyboardEvent *event, InputFrame *frame);

/* Whether a key moves or chooses in the menus, and whether it switches something, as F11 does. */
bool keyboard_works_menus(const char *name);
bool keyboard_is_switch(const char *name);
