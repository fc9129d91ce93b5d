/* main.c: finds the subcommand, reads its options and the settings, and runs it. */

#include "app/command.h"
#include "app/help.h"
#include "core/file.h"
#include "core/folders.h"
#include "core/heap.h"
#include "core/log.h"
#include "platform/input.h"
#include "settings/settings_file.h"

/* Any option that says more than how the game is to look and behave asks for a race. */
static const Subcommand *implied_command(int count, char **words) {
    Syntax plain = {.groups = MENUS_COMMAND.syntax.groups};
    Options options;
    Error error;
    return options_parse(&plain, count, words, &options, &error) ? &MENUS_COMMAND : &RACE_COMMAND;
}

/* A player must always be able to start the game, but a script is better stopped. */
static bool load_settings(const Subcommand *command, Options *options, Settings *settings,
                          Error *error) {
    Arena scratch = {0};
    const char *path = settings_path(&scratch);
    bool opens_game =
        command->can_open_game && !options->headless && !options->video && !options->out;
    Error trouble;
    if (opens_game && !settings_load_or_mend(path, settings, input_check_bindings, &trouble)) {
        options->settings_trouble = trouble;
    }
    bool loaded = opens_game || settings_load(path, settings, error);
    arena_free(&scratch);
    return loaded;
}

/* Most outputs are written last, when a wrong path would cost the whole race. */
static bool check_outputs(const Options *options, Error *error) {
    const char *paths[] = {options->report, options->telemetry, options->out,   options->line,
                           options->map,    options->record,    options->video, options->audio_out};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        if (paths[i] && !file_check_writable(paths[i], error)) {
            return false;
        }
    }
    return true;
}

static Status run(int count, char **words, Error *error) {
    bool named = count > 0 && words[0][0] != '-';
    const Subcommand *command =
        named ? command_find(words[0], error) : implied_command(count, words);
    Options options;
    if (!command ||
        !options_parse(&command->syntax, count - named, words + named, &options, error)) {
        return STATUS_WRONG_USAGE;
    }
    if (options.help) {
        named ? help_print_command(command) : help_print_overview();
        return STATUS_DONE;
    }
    if (options.version) {
        help_print_version();
        return STATUS_DONE;
    }
    if (!command->needs_no_data && !folders_locate(error)) {
        return STATUS_FAILED;
    }

    Settings settings = settings_defaults();
    if (command->syntax.groups & OPTIONS_SETTINGS &&
        !load_settings(command, &options, &settings, error)) {
        return STATUS_FAILED;
    }
    if (!options_apply(&options, &settings, error)) {
        return STATUS_WRONG_USAGE;
    }
    if (!check_outputs(&options, error)) {
        return STATUS_FAILED;
    }
    return command->run(&options, &settings, error);
}

int main(int argc, char **argv) {
    heap_prepare();
    Error error;
    Status status = run(argc - 1, argv + 1, &error);
    if (status != STATUS_DONE) {
        log_error(&error);
    }
    return (int)status;
}
