/* loading.h: the screen that stands in while a race is loaded and cooked. */
#pragma once

#include "content/track/card.h"
#include "settings/settings.h"
#include "ui/canvas.h"

typedef struct {
    const TrackCard *card; /* or null, if it could not be read */
    const char *occasion;  /* such as "Time trial" */
    const Settings *settings;
    int tip; /* any number; each gives another */
    const char *doing;
    float share; /* of the bar */
} LoadingScreen;

void loading_screen_draw(Canvas *canvas, const LoadingScreen *screen, PixelSize window);
