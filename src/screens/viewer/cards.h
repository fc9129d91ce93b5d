/* cards.h: the panels that stand beside the viewer's column. */
#pragma once

#include "screens/viewer/viewer_screen.h"

/* Draws the glass of one at the foot of the picture, with its heading, and gives the room under
 * that. All is in units. */
Rect card_begin(const Gui *gui, float room_height, const char *heading, const char *note);

void card_of_model(const Gui *gui, const Model *model);
void card_of_car(const Gui *gui, const Car *car);
void card_of_track(const Gui *gui, const Track *track);
void card_of_verdict(const Gui *gui, const Verdict *verdict);

/* At the top: what was refused or, failing that, what was warned of. */
void card_of_trouble(const Gui *gui, const ViewerScreen *screen);
