/* online_pause.h: the page that Pause opens online: buttons and chat, beside the players. */
#pragma once

#include "screens/online/online_screen.h"

/* The buttons are in this order. The page itself sees to the seat and the controls. */
typedef enum {
    ONLINE_PAUSE_UNDECIDED = -1,
    ONLINE_PAUSE_RESUME,
    ONLINE_PAUSE_SEAT,
    ONLINE_PAUSE_CONTROLS,
    ONLINE_PAUSE_SETTINGS,
    ONLINE_PAUSE_LEAVE,
    ONLINE_PAUSE_BUTTONS
} OnlinePauseChoice;

/* Call it from a GuiPage, as the whole of that page. */
OnlinePauseChoice online_pause_page(Gui *gui, OnlineScreen *screen);
