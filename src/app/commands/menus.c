/* menus.c: `roost menus`, or just `roost`: the whole game, from its title. */

#include "app/command.h"
#include "app/game.h"

static const Field OPTIONS[] = {
    OPTION("autopilot", autopilot, FIELD_SWITCH, NULL, 0, 0, "the AI drives the players' cars"),
    OPTION("report", report, FIELD_PATH, NULL, 0, 0, "write each race's results to this JSON file"),
    OPTION("telemetry", telemetry, FIELD_PATH, NULL, 0, 0,
           "write every tick of each race's first car to this CSV"),
};

static Status menus(const Options *options, const Settings *settings, Error *error) {
    return status_of(game_run(options, settings, &FRONT_ACTIVITY, error));
}

const Subcommand MENUS_COMMAND = {
    .name = "menus",
    .summary = "Open the game at its title",
    .syntax = {.own = FIELD_TABLE(OPTIONS),
               .groups = OPTIONS_ASSETS | OPTIONS_PICTURE | OPTIONS_SETTINGS},
    .run = menus,
    .can_open_game = true,
};
