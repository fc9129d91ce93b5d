#include "platform/window.h"

#include <SDL.h>
#include <SDL_opengl.h>

#include <locale.h>

#define NEEDED_GL_MAJOR 4
#define NEEDED_GL_MINOR 5

/* The name of the desktop entry, by which a desktop gives the window its icon and launcher. */
#define WINDOW_CLASS "roost"

#define ICON_BYTES_A_PIXEL 4
#define ICON_BITS_A_PIXEL 32

struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
};

/* The user's environment outranks each. */
static void introduce_to_desktop(const char *title) {
    SDL_SetHint(SDL_HINT_APP_NAME, title);
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", WINDOW_CLASS, false);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", WINDOW_CLASS, false);

    /* Or even a small window would ask the whole desktop to stop compositing. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
}

static bool start_video(bool hidden, Error *error) {
    /* SDL turns Ctrl-C and SIGTERM into events, which nothing reads for a hidden window. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, hidden ? "1" : "0");

    /* Where SDL has no offscreen driver, a hidden window on the desktop serves as well. */
    if (hidden) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
        SDL_ResetHint(SDL_HINT_VIDEODRIVER);
        if (started) {
            return true;
        }
    }
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return fail(error, "cannot reach a display: %s", SDL_GetError());
    }

    /* With no display SDL falls back to its offscreen driver, where nobody could play. */
    const char *asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if (!hidden && !asked && SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return fail(error, "cannot reach a display: set DISPLAY or WAYLAND_DISPLAY, or run "
                           "`roost race --headless`, `roost shot` or `roost view --out`, "
                           "which need none");
    }
    return true;
}

static void ask_for_context(int major, int minor, int profile) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, major);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
}

/* A driver that is asked for the oldest context gives the newest it has, which can then be named.
 */
static bool fail_with_version_found(SDL_Window *handle, Error *error) {
    ask_for_context(3, 2, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GLContext context = SDL_GL_CreateContext(handle);
    if (!context) {
        ask_for_context(1, 0, 0);
        context = SDL_GL_CreateContext(handle);
    }
    if (context) {
        typedef const GLubyte *(APIENTRY * GetString)(GLenum);
        GetString get_string = (GetString)window_gl_function("glGetString");
        fail(error, "OpenGL %s on %s", get_string(GL_VERSION), get_string(GL_RENDERER));
        SDL_GL_DeleteContext(context);
    } else {
        fail(error, "no OpenGL at all (%s)", SDL_GetError());
    }
    return fail_within(error, "OpenGL %d.%d is needed, so update the graphics driver; found ",
                       NEEDED_GL_MAJOR, NEEDED_GL_MINOR);
}

static Uint32 window_flags(const WindowDesc *desc) {
    if (desc->hidden) {
        return SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN;
    }
    return SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
           (desc->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

Window *window_open(Arena *arena, const WindowDesc *desc, Error *error) {
    if (!desc->hidden) {
        introduce_to_desktop(desc->title);
    }
    if (!start_video(desc->hidden, error)) {
        return NULL;
    }

    /* The renderer has its own depth buffer, and only copies finished pictures to the window. */
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    ask_for_context(NEEDED_GL_MAJOR, NEEDED_GL_MINOR, SDL_GL_CONTEXT_PROFILE_CORE);

    Window *window = ARENA_NEW(arena, Window);
    window->handle = SDL_CreateWindow(desc->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      desc->size.width, desc->size.height, window_flags(desc));

    /* On Wayland a GTK frame may have taken up the user's locale, and with it decimal commas. */
    setlocale(LC_ALL, "C");
    if (!window->handle) {
        fail(error, "cannot open a window with OpenGL: %s", SDL_GetError());
        window_close(window);
        return NULL;
    }

    window->context = SDL_GL_CreateContext(window->handle);
    if (!window->context) {
        fail_with_version_found(window->handle, error);
        window_close(window);
        return NULL;
    }
    SDL_SetWindowMinimumSize(window->handle, WINDOW_LEAST_SIDE, WINDOW_LEAST_SIDE);
    SDL_GL_SetSwapInterval(desc->vsync && !desc->hidden);
    return window;
}

void window_close(Window *window) {
    if (window->context) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void window_set_icon(Window *window, uint8_t *rgba, PixelSize size) {
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormatFrom(rgba, size.width, size.height, ICON_BITS_A_PIXEL,
                                           size.width * ICON_BYTES_A_PIXEL, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

void window_show_pointer(bool shown) {
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

PixelSize window_drawable_size(const Window *window) {
    PixelSize size;
    SDL_GL_GetDrawableSize(window->handle, &size.width, &size.height);
    return size;
}

bool window_is_out_of_sight(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

void window_set_mode(Window *window, bool fullscreen, bool vsync) {
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_GL_SetSwapInterval(vsync);
}

void window_swap(Window *window) {
    SDL_GL_SwapWindow(window->handle);
}

WindowGlFunction window_gl_function(const char *name) {
    return (WindowGlFunction)SDL_GL_GetProcAddress(name);
}

void window_stay_awake(void) {
    SDL_PumpEvents();
}
