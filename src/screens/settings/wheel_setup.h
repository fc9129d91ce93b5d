/* wheel_setup.h: finds and measures any wheel and pedals, by having their owner work each in turn.
 *
 * It asks for what is needed to drive and to work the menus. Nothing changes until the end. */
#pragma once

#include "platform/input.h"
#include "screens/settings/guide.h"

typedef struct {
    Settings *settings;
    Input *input;
    Guide guide;
    bool is_another_wheel; /* than the one whose bindings are in force */
    Bindings draft;
    unsigned answered; /* a bit for each action */
    bool was_refused;  /* the last thing that was worked */
} WheelSetup;

void wheel_setup_open(WheelSetup *setup, Settings *settings, Input *input);

/* Its rows and its card. */
GuideState wheel_setup_run(WheelSetup *setup, Gui *gui);
