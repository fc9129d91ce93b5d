/* results.h: the page of results, beside the finish camera's view of the best of the players. */
#pragma once

#include "screens/race_request.h"
#include "ui/gui.h"
#include "view/hud/hud_race.h"

typedef struct {
    const HudRace *race;
    const RaceOffers *offers;
    const RaceFrame *frame; /* in place of the race's */
    bool final;             /* a car that has not finished never will */
} ResultsPage;

/* Call it from a GuiPage, as the whole of that page. A car that ran alone has its laps listed. */
RaceRequest results_page(Gui *gui, const ResultsPage *page);

/* In units. */
typedef struct {
    Rect places[3];
} ResultsButtons;

/* For a page with buttons of its own: all of that one but its buttons and its foot. */
ResultsButtons results_draw(Gui *gui, const ResultsPage *page);

/* In units: the picture is clear from here on. */
float results_width(const Gui *gui);

/* The local player who is best placed or, with none, the winner. */
int results_hero(const RaceFrame *frame, const Entrant *entrants);
