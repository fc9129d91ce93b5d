/* command.h: roost's subcommands. Each has a file of its own in commands/. */
#pragma once

#include "app/options.h"

/* These are the program's exit statuses. */
typedef enum {
    STATUS_DONE,
    STATUS_FAILED,
    STATUS_WRONG_USAGE
} Status;

typedef struct {
    const char *name;
    const char *summary;
    Syntax syntax;
    Status (*run)(const Options *options, const Settings *settings, Error *error);
    bool can_open_game; /* it does, unless its options ask for no window */
    bool needs_no_data; /* so it runs without the game's folders */
} Subcommand;

extern const Subcommand MENUS_COMMAND;
extern const Subcommand RACE_COMMAND;
extern const Subcommand REPLAY_COMMAND;
extern const Subcommand SHOT_COMMAND;
extern const Subcommand BENCH_COMMAND;
extern const Subcommand BAKE_COMMAND;
extern const Subcommand HANDLING_COMMAND;
extern const Subcommand CHECK_COMMAND;
extern const Subcommand VIEW_COMMAND;
extern const Subcommand EDIT_COMMAND;
extern const Subcommand SERVER_COMMAND;
extern const Subcommand JOIN_COMMAND;
extern const Subcommand DIRECTORY_COMMAND;
extern const Subcommand SETTINGS_COMMAND;
extern const Subcommand BIND_COMMAND;
extern const Subcommand MANUAL_COMMAND;

/* All of those, and then a null. */
extern const Subcommand *const COMMANDS[];

/* Null if there is none of that name. */
const Subcommand *command_find(const char *name, Error *error);

static inline Status status_of(bool succeeded) {
    return succeeded ? STATUS_DONE : STATUS_FAILED;
}
