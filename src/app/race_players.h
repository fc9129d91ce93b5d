/* race_players.h: the people at the screen, as a race in the window takes them from the game and
 * hands them back, whether it is online or not. */
#pragma once

#include "app/game.h"
#include "screens/race_screen.h"

/* In the seats that the menus gave out, if they are for that many. */
RaceScreen race_players_seat(Game *game, int count);

/* Once a frame, after the ticks: their controllers, their music, and what they have learnt. */
void race_players_update(Game *game, const Run *run, const RaceScreen *screen);

/* Leaves their controllers limp. */
void race_players_release(Game *game);
