/* handling.c: `roost handling`, a car's figures from the proving-ground tests. */

#include "session/handling/handling.h"
#include "app/command.h"
#include "app/report.h"

#include <string.h>

static const Field OPTIONS[] = {
    OPTION("report", report, FIELD_PATH, NULL, 0, 0, "write the figures to this JSON file"),
};

static const char *const UNITS[][2] = {{"kmh", "km/h"}, {"percent", "%"}, {"deg", "degrees"}};

static const char *unit_of(const Measure *measure) {
    const char *ending = strrchr(measure->key, '_') + 1;
    for (int i = 0; i < COUNT_OF(UNITS); i++) {
        if (strcmp(UNITS[i][0], ending) == 0) {
            return UNITS[i][1];
        }
    }
    return ending;
}

/* `fine` is null for a figure that has no second value. Gives whether the row passes. */
static bool add_row(cJSON *rows, const Measure *usual, const Measure *fine) {
    bool passes = measure_passes(usual) && (!fine || measure_passes(fine));
    char second[FIELD_TEXT_SIZE] = "";
    cJSON *row = cJSON_AddObjectToObject(rows, usual->key);
    cJSON_AddItemToObject(row, "value", report_number(usual->value));
    if (fine) {
        snprintf(second, sizeof second, "%.2f", fine->value);
        cJSON_AddItemToObject(row, "half_substep_value", report_number(fine->value));
    }
    cJSON_AddItemToObject(row, "low", report_number(usual->low));
    cJSON_AddItemToObject(row, "high", report_number(usual->high));
    cJSON_AddBoolToObject(row, "passed", passes);

    printf("%-42s%8.2f%9s  %-8s%6.4g to %-6.4g%s\n", usual->label, usual->value, second,
           unit_of(usual), usual->low, usual->high, passes ? "ok" : "MISSED");
    return passes;
}

static cJSON *tabulate(const Car *car, const HandlingReport *figures) {
    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "car", car->tuning.name);
    cJSON_AddStringToObject(report, "class", figures->class_name);
    cJSON *rows = cJSON_AddObjectToObject(report, "tests");
    printf("%-42s%8s%9s  %-8s  Aim: %s class\n", car->tuning.name, "480 Hz", "960 Hz", "",
           figures->class_name);

    int missed = 0;
    for (int i = 0; i < figures->usual.count; i++) {
        missed += !add_row(rows, &figures->usual.items[i], &figures->fine.items[i]);
    }
    for (int i = 0; i < figures->changes.count; i++) {
        missed += !add_row(rows, &figures->changes.items[i], NULL);
    }
    cJSON_AddBoolToObject(report, "passed", missed == 0);
    return report;
}

static Status handling(const Options *options, const Settings *settings, Error *error) {
    (void)settings;
    Arena arena = {0};
    Library library = {options->assets};
    const char *car_path;
    Surfaces surfaces;
    Car car;
    HandlingReport figures;
    bool done = library_find(&arena, &library, "car", options->argument, &car_path, error) &&
                car_load(&arena, car_path, &car, error) &&
                library_surfaces(&arena, &library, NULL, &surfaces, error) &&
                handling_measure(&car, &surfaces, &figures, error) &&
                report_save(tabulate(&car, &figures), options->report, error);
    arena_free(&arena);
    return status_of(done);
}

const Subcommand HANDLING_COMMAND = {
    .name = "handling",
    .summary = "Put a car through the proving-ground tests",
    .syntax = {"CAR", FIELD_TABLE(OPTIONS), OPTIONS_ASSETS},
    .run = handling,
};
