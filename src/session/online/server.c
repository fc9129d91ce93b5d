#include "session/online/server_parts.h"

#include "content/identity.h"
#include "core/utf8.h"

#include <stdarg.h>
#include <string.h>

/* Of a stall, no more than this counts. */
#define LONGEST_STEP_S 0.5

#define IDLE_WAIT_S 0.05
#define LONGEST_PARTING_S 1.5f

void server_log(const Server *server, const char *format, ...) {
    char line[sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    char plain[sizeof line];
    utf8_copy_plain(plain, sizeof plain, line);
    if (server->desc.log) {
        server->desc.log(server->desc.context, plain);
    }
}

/* Clients find it in their own libraries, by the name of its folder. */
static bool find_id(const Library *library, const char *kind, const char *name,
                    char out[ONLINE_ID_SIZE], Error *error) {
    Arena scratch = {0};
    const char *path;
    bool found = library_find(&scratch, library, kind, name, &path, error);
    if (found) {
        const char *id = identity_name(&scratch, path);
        utf8_copy_plain(out, ONLINE_ID_SIZE, id);
        found = (strcmp(out, id) == 0 && is_content_id(id)) ||
                fail(error,
                     "%s: players could not find this %s by its folder's name; give the folder a "
                     "short, plain one, and name it in full",
                     path, kind);
    }
    arena_free(&scratch);
    return found;
}

static bool write_welcome(const ServerDesc *desc, Welcome *welcome, Error *error) {
    const ServerConfig *config = &desc->config;
    utf8_copy_plain(welcome->name, sizeof welcome->name, config->name);
    welcome->round_count = config->round_count;
    welcome->kind_count = config->car_count;
    for (int i = 0; i < config->round_count; i++) {
        Round *round = &welcome->rounds[i];
        *round = (Round){.reverse = config->rounds[i].reverse, .laps = config->rounds[i].laps};
        if (!find_id(&desc->library, "track", config->rounds[i].track, round->track, error)) {
            return false;
        }
    }
    for (int i = 0; i < config->car_count; i++) {
        if (!find_id(&desc->library, "car", config->cars[i], welcome->cars[i], error)) {
            return false;
        }
    }
    return true;
}

static void answer_stray(void *context, Address from, Bytes datagram) {
    Server *server = context;
    int players = roster_driver_count(&server->roster);
    bool is_under_way = server->race && server->phase != SERVER_RESULTS;
    ServerStatus status = {
        .version = PROTOCOL_VERSION,
        .phase = server->phase,
        .players = players,
        .free_seats =
            is_under_way ? served_race_spare_count(server->race) : int_max(MAX_CARS - players, 0),
        .locked = server->desc.config.password[0],
    };
    utf8_copy_plain(status.name, sizeof status.name, server->welcome.name);
    utf8_copy_plain(status.track, sizeof status.track, server->welcome.rounds[server->round].track);
    beacon_answer(&server->beacon, from, datagram, &status);
}

static bool start_listening(Server *server, Error *error) {
    const ServerConfig *config = &server->desc.config;
    LinkDesc link = {.most_peers = MOST_PEERS,
                     .most_at_a_host = MOST_PEERS_AT_A_HOST,
                     .most_message_size = MOST_SERVER_MESSAGE_SIZE,
                     .stray = answer_stray,
                     .context = server};
    if (!address_parse(config->bind, config->port, &link.bind, error)) {
        return fail_within(error, "bind: ");
    }
    if (config->directory[0] &&
        !address_parse(config->directory, DIRECTORY_PORT, &server->beacon.directory, error)) {
        return fail_within(error, "directory: ");
    }
    server->link = server->beacon.link = link_open(&server->arena, &link, error);
    return server->link != NULL;
}

Server *server_open(const ServerDesc *desc, Error *error) {
    Arena arena = {0};
    Server *server = ARENA_NEW(&arena, Server);
    server->arena = arena;
    server->desc = *desc;
    server->now_s = NAN;
    if (!server_config_check(&desc->config, error) ||
        !write_welcome(desc, &server->welcome, error) || !start_listening(server, error)) {
        server_close(server);
        return NULL;
    }
    server_log(server, "Listening on %s", address_text(server_address(server)).text);
    return server;
}

void server_close(Server *server) {
    if (server->link) {
        link_close(server->link);
    }
    if (server->reading) {
        jobs_finish(server->reading, &(Error){0});
    }
    phases_clear_race(server);
    arena_free(&server->content_arena);
    Arena arena = server->arena;
    arena_free(&arena);
}

Address server_address(const Server *server) {
    return link_address(server->link);
}

ServerPhase server_phase(const Server *server) {
    return server->phase;
}

bool server_is_reading(const Server *server) {
    return server->reading && jobs_done_count(server->reading) == 0;
}

const Session *server_session(const Server *server) {
    return server->race ? server->race->session : NULL;
}

bool server_update(Server *server, double now_s, Error *error) {
    double step_s = isnan(server->now_s) ? 0 : fmin(now_s - server->now_s, LONGEST_STEP_S);
    server->now_s = now_s;
    door_listen(server, (float)step_s);
    bool running = server->stopping || phases_run(server, step_s, error);
    server->stopping_s += server->stopping ? (float)step_s : 0;
    news_catch_up(server, (float)step_s);
    beacon_update(&server->beacon, (float)step_s);
    link_flush(server->link);
    return running;
}

void server_wait(const Server *server, double now_s) {
    bool ticking = server->phase == SERVER_RACING || server->phase == SERVER_RESULTS;
    double next_s = ticking && !server->stopping ? EXACT_TICK_S - server->owed_s : IDLE_WAIT_S;
    link_wait(server->link, server->now_s + next_s - now_s);
}

void server_stop(Server *server, const char *reason) {
    if (server->stopping) {
        return;
    }
    server_log(server, "%s", reason);
    server->stopping = true;
    beacon_sign_off(&server->beacon);
    for (int peer = 0; peer < MOST_PEERS; peer++) {
        if (server->connections[peer].state == CONNECTION_OPEN) {
            door_turn_away(server, peer, reason);
        }
    }
}

bool server_has_stopped(const Server *server) {
    bool parting = false;
    for (int peer = 0; peer < MOST_PEERS; peer++) {
        parting |= server->connections[peer].state != CONNECTION_NONE;
    }
    return server->stopping && (!parting || server->stopping_s > LONGEST_PARTING_S);
}
