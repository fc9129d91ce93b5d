/* corner_sign.h: the warning of the next corner or jump, at the top of a view. */
#pragma once

#include "view/hud/panel.h"

/* In the middle, unless that would put it left of `least_left_px`. Gives the room that it took,
 * which may be none. */
Rect corner_sign_draw(const Hud *hud, float least_left_px);
