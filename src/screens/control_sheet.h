/* control_sheet.h: the controls of each device that is at hand, in players' words. */
#pragma once

#include "screens/seats.h"
#include "ui/gui.h"
#include "view/hud/hud_race.h"

#define SHEET_MOST_COLUMNS (KEYBOARD_PLAYERS + 1)

typedef struct {
    Readout heading;
    HudHints names;
} ControlColumn;

typedef struct {
    ControlColumn columns[SHEET_MOST_COLUMNS];
    int count;
} ControlSheet;

HudHints control_sheet_keys(const Settings *settings, int key_set);

/* `wheel` is a ControllerSlot's labels, and so is null for a pad. */
HudHints control_sheet_controller(const Settings *settings, const Bindings *wheel);

/* The sets of keys that someone has, and then the first wheel or else a pad. */
ControlSheet control_sheet_of(const Settings *settings, const Seats *seats,
                              const InputFrame *input);

/* A table on glass, within `area`, which is in units. What nothing is bound to is left out. */
void control_sheet_draw(const Gui *gui, const ControlSheet *sheet, Rect area);
