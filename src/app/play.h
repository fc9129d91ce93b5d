/* play.h: the game's one loop: read the devices, run the ticks that are owed, and draw. */
#pragma once

#include "app/run.h"

/* Opens the window and then the run, and returns when the players quit or --seconds is reached.
 * Whether or not it succeeds, end with run_close. */
bool play(Run *run, const Options *options, Settings *settings, Error *error);
