/* live_settings.h: makes the game follow its settings as the player changes them. */
#pragma once

#include "app/game.h"

/* Takes up and saves each setting that differs from the one in force. One that is refused is put
 * back. So a --set that the player has not touched is never saved. */
void live_settings_take_up(Game *game);

/* Takes up all of these, and saves none. */
void live_settings_adopt(Game *game, const Settings *settings);

/* Saves those that differ from `before`. */
void live_settings_save(Game *game, const Settings *before);
