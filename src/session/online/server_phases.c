#include "session/online/server_parts.h"

#include "core/heap.h"
#include "session/online/ticket.h"

#include <string.h>

void phases_clear_race(Server *server) {
    if (server->race) {
        served_race_destroy(server->race);
    }
    server->race = NULL;
    arena_free(&server->race_arena);
    for (int i = 0; i < MOST_MEMBERS; i++) {
        server->attendances[i].stage = ATTENDING_NONE;
        server->roster.members[i].shown.lacking = false;
    }
}

static void enter(Server *server, ServerPhase phase) {
    server->phase = phase;
    server->phase_s = 0;
    news_send_lobby(server);
}

static int players_needed(const Server *server) {
    return int_max(server->desc.config.min_players - roster_driver_count(&server->roster), 0);
}

static int favourite_round(const Server *server) {
    return roster_favourite(&server->roster, server->round, server->welcome.round_count);
}

/* Negative if the phase has no set end. */
static float phase_limit_s(const Server *server) {
    const ServerConfig *config = &server->desc.config;
    if (server->phase == SERVER_LOBBY) {
        return config->lobby_s > 0 && players_needed(server) == 0 ? config->lobby_s : -1;
    }
    if (server->phase == SERVER_LOADING) {
        return server->race ? config->loading_s : -1;
    }
    return server->phase == SERVER_RESULTS ? config->results_s : -1;
}

static bool phase_has_run_out(const Server *server) {
    return phase_limit_s(server) >= 0 && server->phase_s >= phase_limit_s(server);
}

OnlineLobby server_lobby(const Server *server) {
    float limit_s = phase_limit_s(server);
    OnlineLobby lobby = {
        .phase = server->phase,
        .round = server->phase == SERVER_LOBBY ? favourite_round(server) : server->round,
        .left_s = limit_s < 0 ? -1 : (int)ceilf(greater(limit_s - server->phase_s, 0)),
        .players_needed = players_needed(server),
    };
    for (int i = 0; i < MOST_MEMBERS; i++) {
        const Member *member = &server->roster.members[i];
        if (member->shown.present) {
            lobby.members[i] = member->shown;
            lobby.members[i].ping_ms =
                int_clamp(link_ping_ms(server->link, member->peer), 0, MOST_PING_MS);
        }
    }
    return lobby;
}

static void go_to_next_lobby(Server *server) {
    phases_clear_race(server);
    roster_clear_wishes(&server->roster);
    server->round = (server->round + 1) % server->welcome.round_count;
    enter(server, SERVER_LOBBY);
}

/* On a worker. */
static bool read_content(void *context, int item, Error *error) {
    (void)item;
    Server *server = context;
    const ServerConfig *config = &server->desc.config;
    const RoundConfig *round = &config->rounds[server->content_round];
    RaceContentDesc desc = {server->desc.library, round->track, config->cars[0],
                            .reverse = round->reverse};
    for (int i = 1; i < config->car_count; i++) {
        desc.other_cars[i - 1] = config->cars[i];
    }
    heap_trim();
    server->content = race_content_load(&server->content_arena, &desc, error);
    heap_trim();
    if (server->content) {
        server->content_start = start_of_content(server->content);
    }
    return server->content != NULL;
}

static void begin_loading(Server *server) {
    const RoundConfig *rounds = server->desc.config.rounds;
    server->round = favourite_round(server);
    enter(server, SERVER_LOADING);
    if (server->content && server->content->reverse == rounds[server->round].reverse &&
        strcmp(rounds[server->content_round].track, rounds[server->round].track) == 0) {
        return;
    }
    arena_free(&server->content_arena);
    server->content = NULL;
    server->content_round = server->round;
    server->reading = jobs_start(&server->race_arena, 1, read_content, server);
}

static void run_lobby(Server *server, float step_s) {
    const ServerConfig *config = &server->desc.config;
    if (players_needed(server) == 0) {
        bool waits_for_nobody = config->lobby_s == 0 && roster_driver_count(&server->roster) == 0;
        if (waits_for_nobody || roster_all_ready(&server->roster) || phase_has_run_out(server)) {
            begin_loading(server);
        }
        return;
    }
    server->phase_s = 0;
    server->deserted_s = roster_driver_count(&server->roster) ? 0 : server->deserted_s + step_s;
    if (config->lobby_s > 0 && server->deserted_s >= config->lobby_s) {
        server_log(server, "Nobody joined for %s, so it is skipped",
                   server->welcome.rounds[server->round].track);
        server->deserted_s = 0;
        go_to_next_lobby(server);
    }
}

static void call_to_grid(Server *server) {
    const ServerConfig *config = &server->desc.config;
    int seed = (int)(((int64_t)config->seed + server->races_run) % INT32_MAX);
    ServedRaceDesc desc = {config, &config->rounds[server->round], server->content,
                           &server->content_start, seed};
    server->race = served_race_create(&server->race_arena, &desc, &server->roster);
    server->failures = 0;
    enter(server, SERVER_LOADING);
    server_log(server, "Race %d is on %s, with %d cars", server->races_run + 1,
               server->content->track_id, server->race->start.car_count);
    for (int i = 0; i < MOST_MEMBERS; i++) {
        const Member *member = &server->roster.members[i];
        if (member_drives(member) && served_race_seat_count(server->race, i) == 0) {
            news_say(server, i, "The grid is full, so you watch this race");
        }
        if (member->shown.present) {
            news_call_to_race(server, i);
        }
    }
}

static bool finish_reading(Server *server, Error *error) {
    Jobs *reading = server->reading;
    server->reading = NULL;
    if (!reading || jobs_finish(reading, error)) {
        call_to_grid(server);
        return true;
    }
    server_log(server, "%s", error->message);
    news_say(server, NOBODY, "The server could not load %s, so it is skipped",
             server->welcome.rounds[server->round].track);
    go_to_next_lobby(server);
    return server->races_run > 0 || ++server->failures < server->welcome.round_count;
}

static bool any_driver_is_loading(const Server *server) {
    for (int i = 0; i < MOST_MEMBERS; i++) {
        if (server->attendances[i].stage == ATTENDING_LOADING &&
            served_race_seat_count(server->race, i) > 0) {
            return true;
        }
    }
    return false;
}

static bool run_loading(Server *server, Error *error) {
    if (!server->race) {
        return server_is_reading(server) || finish_reading(server, error);
    }
    if (!any_driver_is_loading(server) || phase_has_run_out(server)) {
        server->owed_s = 0;
        server->deserted_s = 0;
        enter(server, SERVER_RACING);
    }
    return true;
}

static void log_result(const Server *server, const RaceResult *result) {
    const RaceFrame *frame = &result->frame;
    server_log(server, "Results of race %d, on %s:", server->races_run, result->track_id);
    for (int position = 1; position <= frame->car_count; position++) {
        for (int i = 0; i < frame->car_count; i++) {
            const CarFrame *car = &frame->cars[i];
            const char *name = result->entrants[i].name;
            if (car->position == position && car->finished) {
                server_log(server, "%d. \"%s\" in %.3f s", position, name, car->total_s);
            } else if (car->position == position) {
                server_log(server, "%d. \"%s\" did not finish", position, name);
            }
        }
    }
}

static void conclude(Server *server) {
    Snapshot *last = ARENA_NEW(&server->race_arena, Snapshot);
    RaceResult *result = ARENA_NEW(&server->race_arena, RaceResult);
    served_race_conclude(server->race, &server->roster, last, result);
    server->races_run++;
    news_send_result(server, last, result->state_hash);
    log_result(server, result);
    if (server->desc.race_ended) {
        server->desc.race_ended(server->desc.context, result);
    }
    enter(server, SERVER_RESULTS);
}

/* The cars roll on behind the results. */
static void run_ticks(Server *server, double step_s) {
    for (server->owed_s += step_s; server->owed_s >= EXACT_TICK_S; server->owed_s -= EXACT_TICK_S) {
        Snapshot *snapshot = served_race_tick(server->race);
        if (snapshot) {
            news_send_snapshot(server, snapshot);
        }
        if (server->phase == SERVER_RACING && served_race_is_over(server->race)) {
            conclude(server);
        }
    }
}

static void run_race(Server *server, double step_s) {
    bool deserted =
        roster_present_count(&server->roster) == 0 && server->desc.config.min_players > 0;
    server->deserted_s = deserted ? server->deserted_s + (float)step_s : 0;
    if (server->deserted_s > SEAT_KEPT_S) {
        conclude(server);
    }
    run_ticks(server, step_s);
}

static void run_results(Server *server, double step_s) {
    const ServerConfig *config = &server->desc.config;
    run_ticks(server, step_s);
    if (!phase_has_run_out(server) && roster_present_count(&server->roster) > 0) {
        return;
    }
    server->deserted_s = 0;
    if (server->races_run == config->races) {
        server_stop(server, "The server has run its last race");
    } else {
        go_to_next_lobby(server);
    }
}

bool phases_run(Server *server, double step_s, Error *error) {
    server->phase_s += (float)step_s;
    switch (server->phase) {
    case SERVER_LOBBY:
        run_lobby(server, (float)step_s);
        return true;
    case SERVER_LOADING:
        return run_loading(server, error);
    case SERVER_RACING:
        run_race(server, step_s);
        return true;
    default:
        run_results(server, step_s);
        return true;
    }
}
