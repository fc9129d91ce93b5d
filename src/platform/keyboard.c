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

Command keyboard_command(const KeyMap *maps, const SDL_KeyboardEvent *event) {
    if (event->state != SDL_PRESSED || event->repeat ||
        event->keysym.scancode == SDL_SCANCODE_UNKNOWN) {
        return COMMAND_NONE;
    }
    for (int player = 0; player < KEYBOARD_PLAYERS; player++) {
        if (maps[player].keys[ACTION_PAUSE] == event->keysym.scancode) {
            return COMMAND_PAUSE;
        }
    }
    switch (event->keysym.scancode) {
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_W:
    case SDL_SCANCODE_A:
        return COMMAND_PREVIOUS;
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_S:
    case SDL_SCANCODE_D:
        return COMMAND_NEXT;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
        return COMMAND_ACCEPT;
    case SDL_SCANCODE_F3:
        return COMMAND_TELEMETRY;
    default:
        return COMMAND_NONE;
    }
}
