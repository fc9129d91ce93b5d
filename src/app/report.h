/* report.h: JSON reports for scripts to read (docs/commands.md), and their tables for people. */
#pragma once

#include "app/run.h"

#include <cJSON.h>

/* To a thousandth, so that a float's noise is not printed. */
cJSON *report_number(double value);

/* Writes the report if there is a path, and frees it. */
bool report_save(cJSON *report, const char *path, Error *error);

cJSON *report_of_race(const Run *run);
void report_print_race(const Run *run);
