#include "platform/keyboard.h"

bool keyboard_bind(const Bindings *bindings, int player, KeyMap *out, Error *error) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        const char *name = bindings->names[action];
        out->keys[action] = name[0] ? SDL_GetScancodeFromName(name) : SDL_SCANCODE_UNKNOWN;
        if (name[0] && out->keys[action] == SDL_SCANCODE_UNKNOWN) {
            return fail(error,
                        "the setting keys%d.%s must name a key, such as A, Up, Space, "
                        "Left Ctrl or Keypad 0, not \"%s\"",
                        player + 1, ACTION_KEYS[action], name);
        }
    }
    return true;
}

void keyboard_handle(const KeyMap *map, const SDL_KeyboardEvent *event, DeviceInput *input) {
    bool down = event->state == SDL_PRESSED;
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (map->keys[action] == event->keysym.scancode &&
            map->keys[action] != SDL_SCANCODE_UNKNOWN) {
            input->values[action] = down ? 1 : 0;
            input->pressed |= down && !event->repeat ? 1U << action : 0;
        }
    }
}

static Arrow arrow_of(SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_W:
        return ARROW_UP;
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_D:
        return ARROW_RIGHT;
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_S:
        return ARROW_DOWN;
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_A:
        return ARROW_LEFT;
    default:
        return ARROW_NONE;
    }
}

static Command fixed_command_of(SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_ESCAPE:
        return COMMAND_BACK;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
        return COMMAND_ACCEPT;
    case SDL_SCANCODE_F2:
        return COMMAND_PERFORMANCE;
    case SDL_SCANCODE_F3:
        return COMMAND_TELEMETRY;
    case SDL_SCANCODE_F11:
        return COMMAND_FULLSCREEN;
    case SDL_SCANCODE_F4:
        return COMMAND_INTENTS;
    default:
        return COMMAND_NONE;
    }
}

static Command command_of(const KeyMap *maps, SDL_Scancode key) {
    for (int player = 0; player < KEYBOARD_PLAYERS; player++) {
        if (maps[player].keys[ACTION_PAUSE] == key) {
            return COMMAND_PAUSE;
        }
    }
    return fixed_command_of(key);
}

bool keyboard_works_menus(const char *name) {
    SDL_Scancode key = SDL_GetScancodeFromName(name);
    return arrow_of(key) != ARROW_NONE || fixed_command_of(key) == COMMAND_ACCEPT;
}

bool keyboard_is_switch(const char *name) {
    Command command = fixed_command_of(SDL_GetScancodeFromName(name));
    return command != COMMAND_NONE && command != COMMAND_ACCEPT && command != COMMAND_BACK;
}

void keyboard_command(const KeyMap *maps, const SDL_KeyboardEvent *event, InputFrame *frame) {
    SDL_Scancode key = event->keysym.scancode;
    if (event->repeat || key == SDL_SCANCODE_UNKNOWN) {
        return;
    }
    bool down = event->state == SDL_PRESSED;
    Command command = command_of(maps, key);
    if (command == COMMAND_NONE) {
        /* The S of Ctrl+S is no arrow. */
        bool is_shortcut = down && key <= SDL_SCANCODE_Z && event->keysym.mod & KMOD_CTRL;
        input_hold_arrow(frame, is_shortcut ? ARROW_NONE : arrow_of(key), down);
    } else if (down) {
        input_add_command(frame, command);
    }
}
