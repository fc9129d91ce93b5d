/* rewind_sign.h: shows that time is running backwards, and how much further it can. */
#pragma once

#include "view/hud/panel.h"

/* It shades the view's edges, so draw it under the instruments. */
void rewind_sign_shade(const Hud *hud);

void rewind_sign_draw(const Hud *hud, Vec2 centre);
