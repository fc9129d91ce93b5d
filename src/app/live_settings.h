/* live_settings.h: makes the game follow its settings as the player changes them. */
#pragma once

#include "app/game.h"

/* Takes up and saves each setting that differs from `taken_up`, which it then brings up to date.
 * One that is refused is put back. So a --set that the player has not touched is never saved. */
void live_settings_take_up(Game *game, Settings *taken_up);

/* Saves one, changed or not. */
void live_settings_save(Game *game, const char *key);
