/* badges.h: the menus' small signs. Places and sizes are in units. */
#pragma once

#include "ui/gui.h"

#define BADGE_PING_WIDTH 58.0f

void badge_lock(const Gui *gui, Vec2 centre, float radius, Colour colour);
void badge_star(const Gui *gui, Vec2 centre, float radius, Colour colour);

/* Milliseconds, and bars for how good that is. They end at `right`. */
void badge_ping(const Gui *gui, Vec2 right, int ping_ms, bool on_plate);

/* It turns for as long as the page is open. */
void badge_spinner(const Gui *gui, Vec2 centre, float radius);
