/* player_list.h: everybody on the server during a race: their places, points and pings. */
#pragma once

#include "session/online/client.h"
#include "ui/gui.h"
#include "view/hud/hud_race.h"

/* It is the page's column, with the drivers in their order and then those who watch. `area` is in
 * units. An admin kicks by choosing a row twice; `to_be_kicked` keeps who was in it the first time,
 * in case they have changed places. */
void player_list_run(Gui *gui, Client *client, const HudRace *race, Rect area, int *to_be_kicked);
