/* server.c: `roost server`, with no display, OpenGL or sound. */

#include "app/command.h"
#include "app/online/service_log.h"
#include "app/online/serving.h"
#include "app/report.h"
#include "app/stop_signal.h"
#include "core/clock.h"
#include "core/heap.h"
#include "core/log.h"

#include <SDL_stdinc.h>

// clang-format off
static const Field OPTIONS[] = {
    OPTION("config", config, FIELD_PATH, NULL, 0, 0, "a JSON file of these; options outrank it"),
    OPTION("bind", bind, FIELD_PATH, NULL, 0, 0, "the address to listen on, if not all of them"),
    OPTION("port", port, FIELD_INT, NULL, 0, UINT16_MAX, "UDP; 24780 by default, 0 for a free one"),
    OPTION("name", name, FIELD_PATH, NULL, 0, 0, "what players see in the list"),
    OPTION("password", password, FIELD_PATH, NULL, 0, 0, "that players must give"),
    OPTION("directory", directory, FIELD_PATH, NULL, 0, 0, "the HOST:PORT of one to be listed in"),
    OPTION("min-players", min_players, FIELD_INT, NULL, 0, MAX_CARS, "before a race starts"),
    OPTION("races", races, FIELD_INT, NULL, 1, INT32_MAX, "stop after this many"),
    OPTION("seconds", seconds, FIELD_FLOAT, NULL, 0, 86400,
           "end each race this long after the green light"),
    OPTION("report", report, FIELD_PATH, NULL, 0, 0, "write each race's results to this JSON file"),
};
// clang-format on

typedef struct {
    const Options *options;
    Server *server;
    double cpu_before_s; /* as the race began */
} Dedicated;

static void take_text(char out[FIELD_TEXT_SIZE], const char *text) {
    if (text) {
        SDL_utf8strlcpy(out, text, FIELD_TEXT_SIZE);
    }
}

static void take_rounds(const Options *options, ServerConfig *config) {
    if (config->round_count == 0 || options_have(options, "--track")) {
        config->round_count = 1;
        config->rounds[0] = (RoundConfig){.laps = options->laps, .time_h = ROUND_TRACKS_OWN_TIME};
        take_text(config->rounds[0].track, options->track);
    }
    for (RoundConfig *round = config->rounds; round < config->rounds + config->round_count;
         round++) {
        round->laps = options_have(options, "--laps") ? options->laps : round->laps;
        round->time_h = options_have(options, "--time") ? options->time_h : round->time_h;
        round->reverse = options_have(options, "--reverse") ? options->reverse : round->reverse;
    }
}

static void take_cars(const Options *options, ServerConfig *config) {
    if (options_have(options, "--car") || options->rival_car) {
        config->car_count = 0;
        serving_add_car(config, options->car);
        serving_add_car(config, options->rival_car ? options->rival_car : options->car);
    } else if (config->car_count == 0) {
        serving_add_car(config, options->car);
        serving_add_stock_cars(config);
    }
}

static void take_options(const Options *options, ServerConfig *config) {
    take_text(config->bind, options->bind);
    take_text(config->name, options->name);
    take_text(config->password, options->password);
    take_text(config->directory, options->directory);
    take_rounds(options, config);
    take_cars(options, config);
    config->races = options->races;

#define TAKE(key, member, value)                                                                   \
    config->member = options_have(options, key) ? (value) : config->member
    TAKE("--port", port, options->port);
    TAKE("--min-players", min_players, options->min_players);
    TAKE("--ai", ai, options->ai);
    TAKE("--mode", mode, options->mode);
    TAKE("--difficulty", difficulty, options->difficulty);
    TAKE("--damage", damage, (DamageMode)options->damage);
    TAKE("--seed", seed, options->seed);
    TAKE("--seconds", longest_race_s, options->seconds);
#undef TAKE
}

static void print_line(void *context, const char *line) {
    (void)context;
    service_log("%s", line);
}

static void save_result(void *context, const RaceResult *result) {
    Dedicated *dedicated = context;
    Tally tally = tally_of_result(result, clock_cpu_s() - dedicated->cpu_before_s);
    Error error;
    if (!report_save(report_of_tally(&tally), dedicated->options->report, &error)) {
        log_warning("%s", error.message);
    }
}

static bool should_stop(void *context) {
    Dedicated *dedicated = context;
    if (server_phase(dedicated->server) == SERVER_LOADING) {
        dedicated->cpu_before_s = clock_cpu_s();
    }
    return stop_signal_has_come();
}

static Status serve(const Options *options, const Settings *settings, Error *error) {
    (void)settings;
    Dedicated dedicated = {.options = options};
    ServerDesc desc = {
        server_config_defaults(), {options->assets}, print_line, save_result, &dedicated};
    if (options->config && !server_config_load(options->config, &desc.config, error)) {
        return STATUS_FAILED;
    }
    take_options(options, &desc.config);
    if (!server_config_check(&desc.config, error)) {
        return STATUS_WRONG_USAGE;
    }
    heap_keep_lean();
    stop_signal_catch();
    dedicated.server = server_open(&desc, error);
    if (!dedicated.server) {
        return STATUS_FAILED;
    }
    bool served = serving_run(dedicated.server, should_stop, &dedicated, error);
    server_close(dedicated.server);
    return status_of(served);
}

const Subcommand SERVER_COMMAND = {
    .name = "server",
    .summary = "Host online races; needs no display",
    .syntax = {.own = FIELD_TABLE(OPTIONS), .groups = OPTIONS_ASSETS | OPTIONS_CAR | OPTIONS_RACE},
    .run = serve,
};
