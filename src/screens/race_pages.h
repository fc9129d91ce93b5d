/* race_pages.h: the page that each phase of a race screen shows, and where its buttons lead. */
#pragma once

#include "screens/race_screen.h"

typedef struct {
    RaceScreen *screen;
    const HudRace *race;

    /* To a Gui, a pad's B is the same as Escape; but in a race it looks back, and must not pause.
     */
    int pauses_asked;

    RaceRequest request; /* these two are what came of the events */
    bool saw_menu;
} RacePages;

/* A GuiPage, whose context is a RacePages. */
void race_pages_run(Gui *gui, void *context);

void race_pages_enter(RaceScreen *screen, Gui *gui, RacePhase phase);
