/* lap_table.h: the results of a car that ran alone: its laps, or the parts of its only one. */
#pragma once

#include "ui/gui.h"
#include "view/hud/hud_race.h"

/* `area` is in units. Of more laps than fit, those round the best are shown. Gives where it ends.
 */
float lap_table_draw(const Gui *gui, const HudRace *race, const RaceFrame *frame, Rect area);
