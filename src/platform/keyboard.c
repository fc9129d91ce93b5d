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

unsigned keyboard_command(const SDL_KeyboardEvent *event) {
    if (event->state != SDL_PRESSED || event->repeat) {
        return 0;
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
    default:
        return 0;
    }
}
