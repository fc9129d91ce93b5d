/* check.c: `roost check`, which names all that is wrong with cars, tracks and models. */

#include "app/check/subjects.h"
#include "app/command.h"
#include "app/report.h"

static const Field OPTIONS[] = {
    OPTION("report", report, FIELD_PATH, NULL, 0, 0, "write the findings to this JSON file"),
};

/* Gives whether it is sound. */
static bool add_asset(cJSON *assets, const Subject *subject, const Options *options,
                      const Settings *settings) {
    Check check = {.library = {subject->library ? subject->library : options->assets},
                   .options = options,
                   .settings = settings,
                   .name = subject->name,
                   .entry = cJSON_CreateObject(),
                   .problems.forgiving = true};
    cJSON_AddItemToArray(assets, check.entry);
    cJSON_AddStringToObject(check.entry, "path", subject->name);
    if (subject->remark) {
        problems_add(&check.problems, subject->check ? PROBLEM_WARNING : PROBLEM_FAULT,
                     subject->remark);
    }
    if (subject->check) {
        Error error;
        problems_gather(&check.problems);
        check_step(&check, subject->check(&check, subject->path, &error), &error);
        problems_gather(NULL);
    }
    bool sound = check_conclude(&check);
    arena_free(&check.problems.arena);
    arena_free(&check.arena);
    return sound;
}

static bool check_all(const Options *options, const Settings *settings, Error *error) {
    Library library = {options->assets};
    if (!library_check(&library, error)) {
        return false;
    }
    Arena arena = {0};
    cJSON *report = cJSON_CreateObject();
    cJSON *assets = cJSON_AddArrayToObject(report, "assets");
    int unsound = 0;
    for (int i = 0; i < options->argument_count; i++) {
        const Subject *subject = subjects_find(&arena, &library, options->arguments[i]);
        for (; subject; subject = subject->next) {
            unsound += !add_asset(assets, subject, options, settings);
        }
    }
    arena_free(&arena);
    int count = cJSON_GetArraySize(assets);
    return report_save(report, options->report, error) &&
           (unsound == 0 || fail(error, "%d of %d did not pass the check", unsound, count));
}

static Status run_check(const Options *options, const Settings *settings, Error *error) {
    return status_of(check_all(options, settings, error));
}

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .summary = "Name all that is wrong with cars, tracks, models, or folders of them",
    .syntax = {"PATH...", FIELD_TABLE(OPTIONS), OPTIONS_ASSETS | OPTIONS_CAR},
    .run = run_check,
};
