/* places.h: the top left corner: position, lap or distance to go, and the cars on either side. */
#pragma once

#include "view/hud/panel.h"

/* Gives the room that it took. */
Rect places_draw(const Hud *hud);
