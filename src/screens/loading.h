/* loading.h: the screen that stands in while a race is loaded and cooked. */
#pragma once

#include "ui/canvas.h"

typedef struct {
    const char *title;
    const char *doing;
    float share; /* of the bar */
} LoadingScreen;

void loading_screen_draw(Canvas *canvas, const LoadingScreen *screen, Rect window);
