#include "app/command.h"

const Subcommand *const COMMANDS[] = {
    &MENUS_COMMAND,
    &RACE_COMMAND,
    &REPLAY_COMMAND,
    &SHOT_COMMAND,
    &BENCH_COMMAND,
    &BAKE_COMMAND,
    &HANDLING_COMMAND,
    &CHECK_COMMAND,
    &VIEW_COMMAND,
    &EDIT_COMMAND,
    &SERVER_COMMAND,
    &JOIN_COMMAND,
    &DIRECTORY_COMMAND,
    &SETTINGS_COMMAND,
    &BIND_COMMAND,
    &MANUAL_COMMAND,
    NULL,
};

const Subcommand *command_find(const char *name, Error *error) {
    const char *names[COUNT_OF(COMMANDS)] = {0};
    for (int i = 0; COMMANDS[i]; i++) {
        names[i] = COMMANDS[i]->name;
    }
    Field choice = {.key = "the command", .kind = FIELD_CHOICE, .choices = names};
    int index;
    return field_parse(&choice, &index, name, error) ? COMMANDS[index] : NULL;
}
