/* standings.h: the field as a table, leader first, with the local players marked.
 *
 * The rows share the area's height, and the text is sized to suit. */
#pragma once

#include "session/entrant.h"
#include "sim/frame.h"
#include "ui/canvas.h"
#include "view/hud/readout.h"

/* Place, paint, name and standings_result. */
void standings_draw(Canvas *canvas, const RaceFrame *frame, const Entrant *entrants, Rect area);

/* Under a row of headings, and with each car's model and best lap too. */
void standings_draw_results(Canvas *canvas, const RaceFrame *frame, const Entrant *entrants,
                            Rect area);

/* The winner's time, a finisher's gap to it, or how far a car still racing is behind the leader. */
Readout standings_result(const RaceFrame *frame, int car);
