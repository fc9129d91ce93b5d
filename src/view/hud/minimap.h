/* minimap.h: the road and the cars on it, seen from above: +X is right and +Z is down. */
#pragma once

#include "ui/canvas.h"
#include "view/hud/hud_race.h"

typedef struct {
    Rect area;     /* nothing is drawn outside it; a car beyond it stays at its edge */
    Vec2 anchor;   /* where the road lies in any room to spare: 0 left or top, 1 right or bottom */
    float unit_px; /* sizes the road's line and the markers */
    int car;       /* the one to mark with an arrow, or -1 for every local player's */
} MinimapDesc;

/* With no cars. `raced_m` runs from the start line to the finish. */
void minimap_draw_road(Canvas *canvas, const Road *road, Range raced_m, const MinimapDesc *desc);

/* In free roam it draws back to keep the marked cars in sight. */
void minimap_draw(Canvas *canvas, const HudRace *race, const MinimapDesc *desc);
