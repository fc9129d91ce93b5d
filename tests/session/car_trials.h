/* car_trials.h: what every car that ships must do. `full` is as racing_is_full gives it. */
#pragma once

#include "session/handling/handling.h"

const HandlingReport *car_trials_measure(const char *car);
double car_trials_figure(const HandlingReport *report, const char *key);

void assert_passes_every_row(const HandlingReport *report, const char *class_name);

/* On gorge or, in full, on every circuit. */
void assert_laps_within_four_percent_of_the_jackal(const char *car, bool full);

/* On gorge or, in full, on every track both ways at every difficulty. */
void assert_under_one_reset_in_twenty_laps(const char *car, bool full);
