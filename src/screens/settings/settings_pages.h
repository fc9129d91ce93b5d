/* settings_pages.h: the pages on which a player changes the settings, for any menu to open. */
#pragma once

#include "screens/settings/binding_rows.h"
#include "screens/settings/pad_calibration.h"
#include "screens/settings/wheel_setup.h"

/* Of the widest column of rows, in units. */
#define SETTINGS_PAGES_WIDTH 520.0f

typedef enum {
    SETTINGS_CONTENTS,
    SETTINGS_PICTURE,
    SETTINGS_SOUND,
    SETTINGS_ASSISTS,
    SETTINGS_INSTRUMENTS,
    SETTINGS_KEYBOARD,
    SETTINGS_PAD,
    SETTINGS_WHEEL,
    SETTINGS_PAD_CALIBRATION, /* these two are reached from their device's page */
    SETTINGS_WHEEL_SETUP,
    SETTINGS_PAGE_COUNT
} SettingsPage;

typedef struct {
    float since_s; /* these two are ages of the page */
    float last_s;
    int frames;
    float rate_hz;
} FrameCount;

typedef struct {
    Settings *settings;
    Input *input;
    SettingsPage page;
    bool asks_to_restore; /* the defaults button has been pressed once */
    const char *news;     /* of a guide that has just finished */
    FrameCount frame_count;
    BindingRows bindings;
    PadCalibration pad_calibration;
    WheelSetup wheel_setup;
} SettingsPages;

/* They change `settings` in place. With no `input`, no control can be bound. */
void settings_pages_open(SettingsPages *pages, Gui *gui, Settings *settings, Input *input);

/* Call it from a GuiPage, as the whole of that page. Gives true when the player has left, and the
 * caller should gui_open its own page again. */
bool settings_pages_run(SettingsPages *pages, Gui *gui);
