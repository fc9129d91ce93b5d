/* settings_pages.h: the pages on which a player changes the settings, for any menu to open. */
#pragma once

#include "platform/input.h"
#include "ui/gui.h"

typedef enum {
    SETTINGS_CONTENTS,
    SETTINGS_PICTURE,
    SETTINGS_SOUND,
    SETTINGS_ASSISTS,
    SETTINGS_INSTRUMENTS,
    SETTINGS_PAGE_COUNT
} SettingsPage;

typedef struct {
    Settings *settings;
    Input *input;
    SettingsPage page;
} SettingsPages;

/* They change `settings` in place. With no `input`, no control can be bound. */
void settings_pages_open(SettingsPages *pages, Gui *gui, Settings *settings, Input *input);

/* Call it from a GuiPage, as the whole of that page. Gives true when the player has left, and the
 * caller should gui_open its own page again. */
bool settings_pages_run(SettingsPages *pages, Gui *gui);
