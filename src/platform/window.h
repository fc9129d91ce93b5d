/* window.h: a window with an OpenGL 4.5 core context. It reads no events. */
#pragma once

#include "core/arena.h"
#include "core/error.h"
#include "core/field.h"

#include <stdint.h>

#define WINDOW_LEAST_SIDE 16

typedef struct Window Window;

typedef struct {
    PixelSize size; /* in the desktop's units, of which a high-DPI screen has fewer than pixels */
    const char *title;
    bool fullscreen;
    bool vsync;
    bool hidden; /* only a context, for which no display is needed */
} WindowDesc;

typedef void (*WindowGlFunction)(void);

/* Starts SDL's video system, and makes the context current. Null on failure. */
Window *window_open(Arena *arena, const WindowDesc *desc, Error *error);
void window_close(Window *window);

/* The pixels are copied. */
void window_set_icon(Window *window, uint8_t *rgba, PixelSize size);

void window_show_pointer(bool shown);

/* In pixels. It changes when the user resizes the window. */
PixelSize window_drawable_size(const Window *window);

/* Minimised, or hidden by the desktop. Nothing need be drawn then. */
bool window_is_out_of_sight(const Window *window);

void window_set_mode(Window *window, bool fullscreen, bool vsync);

void window_swap(Window *window);

/* Answers the desktop during long work. Events are left for whoever reads them. */
void window_stay_awake(void);

/* The loader for RendererDesc. A window must be open. */
WindowGlFunction window_gl_function(const char *name);
