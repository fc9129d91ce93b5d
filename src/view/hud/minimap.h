/* minimap.h: the road and the cars on it, seen from above: +X is right and +Z is down. */
#pragma once

#include "view/hud/hud.h"

typedef struct {
    Rect area;     /* nothing is drawn outside it; a car beyond it stays at its edge */
    Vec2 anchor;   /* where the road lies in any room to spare: 0 left or top, 1 right or bottom */
    float unit_px; /* sizes the road's line and the markers */
    int car;       /* the one to mark with an arrow, or -1 for every local player's */
} MinimapDesc;

void minimap_draw(Canvas *canvas, const HudRace *race, const MinimapDesc *desc);
