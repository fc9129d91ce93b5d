/* join.c: `roost join`, in a window or headless. */

#include "app/command.h"
#include "app/game.h"
#include "app/online/online_run.h"
#include "app/stop_signal.h"
#include "core/clock.h"
#include "core/utf8.h"

#define FRAME_S (1.0 / 60)

// clang-format off
static const Field OPTIONS[] = {
    OPTION("name", name, FIELD_PATH, NULL, 0, 0, "what the others see; further players get numbers"),
    OPTION("players", players, FIELD_INT, "1", 0, MAX_PLAYERS, "people at this screen"),
    OPTION("car", car, FIELD_PATH, NULL, 0, 0, "the name of one of the server's cars"),
    OPTION("spectate", spectate, FIELD_SWITCH, NULL, 0, 0, "watch, and do not drive"),
    OPTION("password", password, FIELD_PATH, NULL, 0, 0, "the server's, or its admin's"),
    OPTION("headless", headless, FIELD_SWITCH, NULL, 0, 0, "no window: always ready"),
    OPTION("races", races, FIELD_INT, "1", 1, INT32_MAX, "with --headless, leave after this many"),
    OPTION("seconds", seconds, FIELD_FLOAT, NULL, 0, 1e6, "leave this long after the green light"),
    OPTION("report", report, FIELD_PATH, NULL, 0, 0, "write each race's results to this JSON file"),
};
// clang-format on

typedef struct {
    const Options *options;
    const Settings *settings;
    Client *client;
    int chat_shown;
    int races_run;
    bool leaving;
} Headless;

static void end_frame(Headless *headless) {
    const Client *client = headless->client;
    headless->chat_shown = int_max(headless->chat_shown, client->chat_count - CHAT_LINES_KEPT);
    for (; headless->chat_shown < client->chat_count; headless->chat_shown++) {
        const ChatLine *line = &client->chat[headless->chat_shown % CHAT_LINES_KEPT];
        if (line->member == NOBODY) {
            printf("%s\n", line->text);
        } else {
            printf("\"%s\" says: %s\n", line->name, line->text);
        }
    }
    fflush(stdout);
    headless->leaving |= stop_signal_has_come();
    clock_sleep(FRAME_S);
}

static void follow_race(Headless *headless, OnlineRun *online) {
    online_run_enter(online);
    const JoinedRace *race = online->run.joined;
    while (!race->has_result && !online_run_is_over(online) && !headless->leaving) {
        online_run_advance(online, NULL);
        headless->leaving |= run_out_of_time(&online->run);
        end_frame(headless);
    }
    if (race->has_result) {
        Tally tally = tally_of_result(&race->result, 0);
        report_print(&tally);
        headless->leaving |= ++headless->races_run == headless->options->races;
    }
}

static bool run_race(Headless *headless, Error *error) {
    OnlineRun online = {0};
    online_run_begin(&online, headless->client);
    bool read = online_run_read(&online, headless->options, headless->settings, error);
    if (read) {
        follow_race(headless, &online);
    } else {
        client_decline_race(headless->client, &online.ticket, error);
    }
    return online_run_close(&online, read, error);
}

static bool run_headless(Headless *headless, Error *error) {
    Client *client = headless->client;
    while (!headless->leaving) {
        client_update(client, clock_wall_s());
        if (client->state == CLIENT_ENDED || client->lacks_content) {
            *error = client->lacks_content ? client->lack : client->trouble;
            return false;
        }
        client_set_wishes(client, (Wishes){.ready = true, .vote = NO_VOTE});
        client_flush(client);
        if (client->called && !run_race(headless, error)) {
            return false;
        }
        end_frame(headless);
    }
    return true;
}

static bool run_in_window(const Options *options, const Settings *settings, const Party *party,
                          Error *error) {
    ServerCall call = {.spectates = party->spectates,
                       .is_commanded = true,
                       .is_always_ready = options->autopilot,
                       .players = party->count};
    utf8_copy_plain(call.address, sizeof call.address, options->argument);
    utf8_copy_plain(call.password, sizeof call.password,
                    options->password ? options->password : "");
    utf8_copy_plain(call.name, sizeof call.name, party->players[0].name);
    utf8_copy_plain(call.car, sizeof call.car, party->players[0].car);
    return game_run_call(options, settings, &call, error);
}

static Status join(const Options *options, const Settings *settings, Error *error) {
    ClientDesc desc = {.library = {options->assets},
                       .password = options->password,
                       .party = party_of_options(options)};
    if (!address_parse(options->argument, GAME_PORT, &desc.server, error)) {
        return STATUS_WRONG_USAGE;
    }
    if (!options->headless) {
        return status_of(run_in_window(options, settings, &desc.party, error));
    }
    stop_signal_catch();
    Headless headless = {options, settings, .client = client_open(&desc, error)};
    if (!headless.client) {
        return STATUS_FAILED;
    }
    bool raced = run_headless(&headless, error);
    client_close(headless.client);
    return status_of(raced);
}

const Subcommand JOIN_COMMAND = {
    .name = "join",
    .summary = "Join an online race",
    .syntax = {.argument = "HOST:PORT",
               .own = FIELD_TABLE(OPTIONS),
               .groups = OPTIONS_ASSETS | OPTIONS_DRIVING | OPTIONS_PICTURE | OPTIONS_SETTINGS},
    .run = join,
    .can_open_game = true,
};
