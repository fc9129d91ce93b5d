/* wrecked.h: the page that follows a crash which has put every player out of the race. */
#pragma once

#include "screens/race_request.h"
#include "ui/gui.h"
#include "view/hud/hud_race.h"

/* In units: the picture is clear from here on. */
#define WRECKED_WIDTH 400.0f

typedef enum {
    WRECKED_UNDECIDED,
    WRECKED_REWIND,
    WRECKED_RESTART,
    WRECKED_RETIRE, /* to the results */
    WRECKED_QUIT
} WreckedChoice;

/* Call it from a GuiPage, as the whole of that page. */
WreckedChoice wrecked_page(Gui *gui, const HudRace *race, const RaceOffers *offers);
