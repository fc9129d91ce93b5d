/* hud.h: the instruments and messages over a player's view.
 *
 * The HUD keeps no state: what it shows, transitions included, follows from the frame alone. For a
 * window, call hud_draw for each view of the Split, hud_draw_overview for its spare quarter if it
 * has one, and then split_draw_dividers. */
#pragma once

#include "content/road.h"
#include "session/entrant.h"
#include "sim/frame.h"
#include "ui/canvas.h"
#include "view/hud/split.h"

typedef struct {
    const RaceFrame *frame;
    const Entrant *entrants; /* one for each car of the frame */
    const Road *road;
    bool can_join; /* says, under the countdown, that a spare pad can join */
} HudRace;

/* For the view that follows `car`, an index into the frame's cars. */
void hud_draw(Canvas *canvas, const HudRace *race, int car, Rect view);

/* Covers all of `area` with a large map and the standings. */
void hud_draw_overview(Canvas *canvas, const HudRace *race, Rect area);
