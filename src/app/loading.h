/* loading.h: opens a run and its view behind the loading screen. */
#pragma once

#include "app/display.h"

/* The display must be open and empty. Whether or not it succeeds, end with run_close. */
bool loading_open_race(Display *display, Run *run, const RacePlan *plan, const Options *options,
                       const Settings *settings, Error *error);
