#include "platform/desk.h"

#include <SDL.h>

#include <assert.h>

static_assert(DESK_KEY_PLACES >= SDL_NUM_SCANCODES, "each key needs a place");

bool desk_holds(const Desk *desk, const char *key) {
    return desk->held[SDL_GetScancodeFromName(key)];
}

/* In a full list a release takes the last place, so that no drag goes on for ever. */
static void add(Desk *desk, DeskEvent event) {
    event.modifiers = desk->modifiers;
    int count = desk->event_count;
    bool moves_on =
        event.kind == DESK_MOVE && count > 0 && desk->events[count - 1].kind == DESK_MOVE;
    if (moves_on || (count == DESK_MOST_EVENTS && event.kind == DESK_RELEASE)) {
        desk->events[count - 1] = event;
    } else if (count < DESK_MOST_EVENTS) {
        desk->events[desk->event_count++] = event;
    }
}

static void handle_key(Desk *desk, const SDL_KeyboardEvent *key, Vec2 pointer_px) {
    SDL_Keysym symbol = key->keysym;
    DeskModifiers held = {symbol.mod & KMOD_CTRL, symbol.mod & KMOD_SHIFT, symbol.mod & KMOD_LALT};
    desk->modifiers = held;
    desk->held[symbol.scancode] = key->state == SDL_PRESSED;
    if (key->state == SDL_PRESSED) {
        bool is_letter = symbol.sym >= SDLK_a && symbol.sym <= SDLK_z;
        DeskEvent event = {DESK_KEY, .repeat = key->repeat, .at_px = pointer_px};
        snprintf(event.text, sizeof event.text, "%s%s%s", held.ctrl ? "Ctrl+" : "",
                 held.shift ? "Shift+" : "",
                 is_letter ? SDL_GetKeyName(symbol.sym) : SDL_GetScancodeName(symbol.scancode));
        add(desk, event);
    }
}

void desk_handle(Desk *desk, const SDL_Event *event, Vec2 pointer_px) {
    DeskEvent made = {.at_px = pointer_px};
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(desk, &event->key, pointer_px);
        return;
    case SDL_TEXTINPUT:
        made.kind = DESK_TEXT;
        SDL_strlcpy(made.text, event->text.text, sizeof made.text);
        break;
    case SDL_MOUSEMOTION:
        made.kind = DESK_MOVE;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button > SDL_BUTTON_RIGHT) {
            return;
        }
        made.kind = event->type == SDL_MOUSEBUTTONDOWN ? DESK_PRESS : DESK_RELEASE;
        made.button = (DeskButton)(event->button.button - SDL_BUTTON_LEFT);
        break;
    case SDL_MOUSEWHEEL:
        made.kind = DESK_SCROLL;
        made.notches = event->wheel.preciseY;
        break;
    default:
        return;
    }
    add(desk, made);
}
