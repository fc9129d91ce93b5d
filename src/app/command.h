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

static inline Status status_of(bool succeeded) {
    return succeeded ? STATUS_DONE : STATUS_FAILED;
}
