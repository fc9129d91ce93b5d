#include "platform/mouse.h"

#include <SDL.h>

/* SDL counts in the desktop's units, of which a high-DPI screen has fewer than pixels. */
static Vec2 in_pixels(Uint32 window_id, int x, int y) {
    Vec2 at = v2((float)x, (float)y);
    SDL_Window *window = SDL_GetWindowFromID(window_id);
    if (!window) {
        return at;
    }
    int width_units;
    int width_px;
    SDL_GetWindowSize(window, &width_units, NULL);
    SDL_GL_GetDrawableSize(window, &width_px, NULL);
    return glms_vec2_scale(at, (float)width_px / (float)int_max(width_units, 1));
}

/* In a full list the newest takes the last place, so that a release is not lost. */
static void add(Mouse *mouse, MouseEventKind kind, float notches) {
    MouseEvent *last = &mouse->events[int_max(mouse->event_count - 1, 0)];
    if (mouse->event_count > 0 && last->kind == kind) {
        notches += last->notches;
    } else if (mouse->event_count < MOUSE_MOST_EVENTS) {
        last = &mouse->events[mouse->event_count++];
    } else if (kind != MOUSE_RELEASE) {
        return;
    }
    *last = (MouseEvent){kind, mouse->at_px, notches};
}

void mouse_handle(Mouse *mouse, const SDL_Event *event) {
    switch (event->type) {
    case SDL_MOUSEMOTION:
        mouse->at_px = in_pixels(event->motion.windowID, event->motion.x, event->motion.y);
        add(mouse, MOUSE_MOVE, 0);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_LEFT) {
            mouse->at_px = in_pixels(event->button.windowID, event->button.x, event->button.y);
            add(mouse, event->type == SDL_MOUSEBUTTONDOWN ? MOUSE_PRESS : MOUSE_RELEASE, 0);
        }
        break;
    case SDL_MOUSEWHEEL:
        add(mouse, MOUSE_SCROLL, event->wheel.preciseY);
        break;
    default:
        break;
    }
}
