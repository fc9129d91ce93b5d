/* live_race.h: a race whose files a test saves while it runs. */
#pragma once

#include "app/reload.h"

typedef struct {
    Options options;
    Settings settings;
    Run run;
    Display display;
    Reload reload;
    double now_s;
} LiveRace;

extern LiveRace live;

/* `words` are those of `roost race`, and end with a null. */
void live_open(const char *const *words, bool shown);
int live_close(void **state);

/* Drives on for a second, with the clock stopped while files are read, and gives the one outcome
 * that this brought. */
ReloadNews live_drive_a_second(void);
