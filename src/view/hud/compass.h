/* compass.h: the way that a roaming car points, as a strip at the top of its view. North is -Z. */
#pragma once

#include "view/hud/panel.h"

/* Gives the room that it took. */
Rect compass_draw(const Hud *hud);
