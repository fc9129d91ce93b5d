/* hud.h: the instruments and messages over a player's view.
 *
 * What they show, transitions included, follows from the HudRace alone. For a window, call hud_draw
 * for each view of the Split, hud_draw_overview for its spare quarter if it has one, and then
 * split_draw_dividers. */
#pragma once

#include "render/renderer.h"
#include "view/hud/panel.h"
#include "view/hud/split.h"

/* For the view that follows `car`, an index into the frame's cars. With no camera, no names float
 * over the others. */
void hud_draw(Canvas *canvas, const HudRace *race, int car, Rect view, const RenderCamera *camera);

/* The measures of that view, for something more to be drawn to match. */
Hud hud_of(Canvas *canvas, const HudRace *race, int car, Rect view);

/* Down the left-hand side, between the places and the map. */
Rect hud_side_room(const Hud *hud);

/* Covers all of `area` with a large map and the standings. */
void hud_draw_overview(Canvas *canvas, const HudRace *race, Rect area);
