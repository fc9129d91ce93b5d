/* race_rows.h: the rows for a race's rules, which are the same alone and as a host. */
#pragma once

#include "screens/front/front.h"

typedef struct {
    const char *label;
    const char *help;
} RaceOption;

/* Gives the one that is chosen now. */
int race_option_row(Gui *gui, const char *label, const RaceOption *options, int count, int chosen);

void race_laps_row(Front *front, Gui *gui);

/* Their number, which has that label and help, and their difficulty. */
void race_rivals_rows(Front *front, Gui *gui, const char *label, const char *help);

void race_damage_row(Front *front, Gui *gui);
