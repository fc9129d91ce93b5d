/* play.h: the game's one loop: read the devices, run the ticks that are owed, and draw. */
#pragma once

#include "app/run.h"

/* Opens the window, and returns when the players quit or --seconds is reached. */
bool play(Run *run, Error *error);
