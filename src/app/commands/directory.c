/* directory.c: `roost directory`, with which servers register so that players can find them. */

#include "net/finding/directory.h"
#include "app/command.h"
#include "app/online/service_log.h"
#include "app/stop_signal.h"
#include "core/clock.h"

#define NAP_S 0.5
#define LEAST_LOG_GAP_S 5.0

static const Field OPTIONS[] = {
    OPTION("bind", bind, FIELD_PATH, "0.0.0.0", 0, 0, "the address to listen on"),
    OPTION("port", port, FIELD_INT, NULL, 0, UINT16_MAX, "UDP; 24779 by default, 0 for a free one"),
};

static void serve(Directory *directory) {
    int logged_count = 0;
    double logged_s = -INFINITY;
    service_log("Listening on %s", address_text(link_address(directory_link(directory))).text);
    while (!stop_signal_has_come()) {
        link_wait(directory_link(directory), NAP_S);
        double now_s = clock_wall_s();
        directory_update(directory, now_s);
        if (directory_count(directory) != logged_count && now_s > logged_s + LEAST_LOG_GAP_S) {
            logged_count = directory_count(directory);
            logged_s = now_s;
            service_log("Servers listed: %d", logged_count);
        }
    }
}

static Status run_directory(const Options *options, const Settings *settings, Error *error) {
    (void)settings;
    Address bind;
    int port = options_have(options, "--port") ? options->port : DIRECTORY_PORT;
    if (!address_parse(options->bind, port, &bind, error)) {
        return STATUS_WRONG_USAGE;
    }
    stop_signal_catch();
    Arena arena = {0};
    Directory *directory = directory_open(&arena, bind, error);
    if (directory) {
        serve(directory);
        directory_close(directory);
    }
    arena_free(&arena);
    return status_of(directory != NULL);
}

const Subcommand DIRECTORY_COMMAND = {
    .name = "directory",
    .summary = "Keep a list of servers for players to choose from",
    .syntax = {.own = FIELD_TABLE(OPTIONS)},
    .run = run_directory,
    .needs_no_data = true,
};
