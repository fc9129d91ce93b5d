/* results.h: draws the table of results over a menu. The caller handles input. */
#pragma once

#include "session/entrant.h"
#include "sim/frame.h"
#include "ui/canvas.h"
#include "ui/menu.h"

typedef struct {
    const RaceFrame *frame;  /* cars that have not finished are shown as still racing */
    const Entrant *entrants; /* one for each car of the frame */
    const char *track_name;  /* or null */
    Menu menu;
} ResultsScreen;

void results_draw(Canvas *canvas, const ResultsScreen *screen, Rect window);
