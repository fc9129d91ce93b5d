#include "platform/input.h"

#include "core/log.h"
#include "platform/keyboard.h"
#include "platform/pads.h"

#include <SDL.h>

struct Input {
    KeyMap key_maps[KEYBOARD_PLAYERS];
    Pads pads;
    InputFrame frame;
};

Input *input_open(Arena *arena, const Settings *settings, Error *error) {
    Input *input = ARENA_NEW(arena, Input);
    for (int i = 0; i < KEYBOARD_PLAYERS; i++) {
        if (!keyboard_bind(&settings->keys[i], i, &input->key_maps[i], error)) {
            return NULL;
        }
    }
    if (!pads_bind(&input->pads, &settings->pad_bindings, error)) {
        return NULL;
    }
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        log_warning("controllers cannot be used: %s", SDL_GetError());
    }
    /* Or an input method would take the driving keys for typing. */
    SDL_StopTextInput();
    return input;
}

void input_close(Input *input) {
    pads_close(&input->pads);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static void forget_changes(InputFrame *frame) {
    frame->command_count = 0;
    for (int i = 0; i < KEYBOARD_PLAYERS; i++) {
        frame->keys[i].pressed = 0;
    }
    for (int i = 0; i < MOST_CONTROLLERS; i++) {
        frame->controllers[i].arrived = false;
        frame->controllers[i].left = false;
        frame->controllers[i].input.pressed = 0;
    }
}

static void handle(Input *input, const SDL_Event *event) {
    InputFrame *frame = &input->frame;
    switch (event->type) {
    case SDL_QUIT:
        input_add_command(frame, COMMAND_QUIT);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            input_add_command(frame, COMMAND_FOCUS_LOST);
        }
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        input_add_command(frame, keyboard_command(input->key_maps, &event->key));
        for (int i = 0; i < KEYBOARD_PLAYERS; i++) {
            keyboard_handle(&input->key_maps[i], &event->key, &frame->keys[i]);
        }
        break;
    default:
        pads_handle(&input->pads, event, frame);
    }
}

const InputFrame *input_poll(Input *input) {
    forget_changes(&input->frame);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        handle(input, &event);
    }
    pads_read(&input->pads, &input->frame);
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        if (device_pressed(&input->frame.controllers[slot].input, ACTION_PAUSE)) {
            input_add_command(&input->frame, COMMAND_PAUSE);
            break;
        }
    }
    return &input->frame;
}
