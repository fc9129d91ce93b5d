#include "screens/wrecked.h"

#include "screens/race_heading.h"
#include "ui/widgets.h"

/* In units. */
#define BUTTONS_WIDTH 260.0f
#define BUTTON_PITCH 58.0f

WreckedChoice wrecked_page(Gui *gui, const HudRace *race, const RaceOffers *offers) {
    race_heading_draw(gui, "WRECKED", WRECKED_WIDTH, race, offers);
    gui_column(gui, (Rect){PAGE_MARGIN, RACE_PAGE_TOP, BUTTONS_WIDTH, PAGE_BOTTOM - RACE_PAGE_TOP},
               BUTTON_PITCH);
    WreckedChoice choice = WRECKED_UNDECIDED;
    if (offers->rewind &&
        widget_button(gui, "Rewind", "Back to before the crash; this lap then sets no record")) {
        choice = WRECKED_REWIND;
    }
    if (widget_button(gui, "Restart", "Back to the start, in a whole car")) {
        choice = WRECKED_RESTART;
    }
    const char *retiring =
        offers->points ? "Take last place, and go on with the cup" : "See the results";
    if (race->frame->mode != MODE_FREE_ROAM && widget_button(gui, "Retire", retiring)) {
        choice = WRECKED_RETIRE;
    }
    if (widget_button(gui, "Leave the race",
                      offers->points ? "The cup will wait at this race" : "Give up this race")) {
        choice = WRECKED_QUIT;
    }

    /* There is nothing to go back to, and one stray press must not end the race. */
    if (gui_take(gui, GUI_BACK)) {
        gui->focus = gui->item_count - 1;
    }
    widget_foot(gui);
    return choice;
}
