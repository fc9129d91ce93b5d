/* edit.c: `roost edit`, the track editor. */

#include "app/command.h"
#include "app/game.h"

static const Field OPTIONS[] = {
    OPTION("car", car, FIELD_PATH, USUAL_CAR, 0, 0,
           "the one whose line is shown, and that is driven"),
    OPTION("report", report, FIELD_PATH, NULL, 0, 0, "write each test drive to this JSON file"),
    OPTION("telemetry", telemetry, FIELD_PATH, NULL, 0, 0,
           "write every tick of each test drive to this CSV"),
};

static Status edit(const Options *options, const Settings *settings, Error *error) {
    Options with_track = *options;
    with_track.track = options->argument;
    return status_of(game_run(&with_track, settings, &EDITOR_ACTIVITY, error));
}

const Subcommand EDIT_COMMAND = {
    .name = "edit",
    .summary = "Open the track editor, making the track if it is new",
    .syntax = {"TRACK", FIELD_TABLE(OPTIONS), OPTIONS_ASSETS | OPTIONS_PICTURE | OPTIONS_SETTINGS},
    .run = edit,
    .can_open_game = true,
};
