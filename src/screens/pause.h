/* pause.h: the pause page: its buttons, beside a table of the controls. */
#pragma once

#include "screens/control_sheet.h"
#include "screens/race_request.h"

/* The buttons are in this order. */
typedef enum {
    PAUSE_UNDECIDED = -1,
    PAUSE_RESUME,
    PAUSE_RESTART,
    PAUSE_SETTINGS,
    PAUSE_PHOTO,
    PAUSE_QUIT
} PauseChoice;

typedef struct {
    const HudRace *race;
    const RaceOffers *offers;
    const ControlSheet *controls;
    int waiting_player; /* for a controller, or -1 */
} PausePage;

/* Call it from a GuiPage, as the whole of that page. */
PauseChoice pause_page(Gui *gui, const PausePage *page);

/* Above `sheet`, which is in units: that the player has no controller. */
void pause_draw_warning(const Gui *gui, Rect sheet, int player);
