/* startup.h: gets the game to its first picture with settings that the machine can run.
 *
 * A crash between `startup_take_risk` and the third frame of a 3D scene is noticed by the next
 * start, which opens with safe picture settings and offers to keep them. */
#pragma once

#include "app/options.h"
#include "screens/settings/safe_start_page.h"
#include "settings/start_mark.h"

typedef struct Game Game;
typedef struct Activity Activity;

typedef struct {
    StartMark mark;
    int frames_to_prove;
    bool offers_safe_settings;
    SafeStartPage offer;
    bool quality_is_open; /* neither the player nor the game has chosen one */
} Startup;

/* Before the window is opened. It may change the game's settings. */
void startup_begin(Game *game);
void startup_end(Game *game);

/* Once it is open. Gives the activity to begin with, or null on failure. */
const Activity *startup_first_activity(Game *game, Error *error);

void startup_take_risk(Game *game);
void startup_note_frame(Game *game);

/* Times the race that the display shows and chooses a quality, if that is still to be done. */
bool startup_choose_quality(Game *game, Error *error);
