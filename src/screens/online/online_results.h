/* online_results.h: the server's results, with points, chat and the wait for the next race. */
#pragma once

#include "screens/online/online_screen.h"

/* Call it from a GuiPage, as the whole of that page. Gives whether the pause page is asked for. */
bool online_results_page(Gui *gui, OnlineScreen *screen);
