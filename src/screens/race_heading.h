/* race_heading.h: the top of a page that stands over a race. */
#pragma once

#include "screens/race_request.h"
#include "ui/gui.h"
#include "view/hud/hud_race.h"

/* In units: where the page's own things may begin. */
#define RACE_PAGE_TOP 150.0f

/* As widget_title, over a line that says what is being raced, and where. */
void race_heading_draw(Gui *gui, const char *title, float shade_width, const HudRace *race,
                       const RaceOffers *offers);
