/* report.h: JSON reports for scripts to read (docs/commands.md), and their tables for people. */
#pragma once

#include "app/run.h"

#include <cJSON.h>

/* To a thousandth, so that a float's noise is not printed. */
cJSON *report_number(double value);

/* Writes the report if there is a path, and frees it. */
bool report_save(cJSON *report, const char *path, Error *error);

/* How a race stands, whether it is being run or played back. */
typedef struct {
    const char *track_id;
    const Entrant *entrants;
    const RaceFrame *frame;
    float laps_s[MAX_CARS][MAX_LAPS];
    uint64_t state_hash;
    double tick_cpu_s;
} Tally;

Tally tally_of_run(const Run *run);
Tally tally_of_result(const RaceResult *result, double tick_cpu_s);

cJSON *report_of_tally(const Tally *tally);
cJSON *report_of_race(const Run *run);
void report_print(const Tally *tally);
