#include "session/online/server_parts.h"

#include "core/utf8.h"

#include <assert.h>
#include <stdarg.h>

#define LEAST_LOBBY_GAP_S 0.2f
#define LOBBY_REFRESH_S 1.0f /* for pings and waits */
#define RACING_LOBBY_REFRESH_S 10.0f

void news_send(Server *server, int peer, Message *message) {
    Bytes bytes = message_encode(message, server->room, sizeof server->room);
    link_send(server->link, peer, bytes, message_is_reliable(message->kind));
    server->connections[peer].untold_s = 0;
}

void news_send_all(Server *server, Message *message) {
    for (int i = 0; i < MOST_MEMBERS; i++) {
        if (server->roster.members[i].shown.present) {
            news_send(server, server->roster.members[i].peer, message);
        }
    }
}

void news_say(Server *server, int member, const char *format, ...) {
    char text[2 * ONLINE_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    Message message = {MESSAGE_CHAT, .chat.member = NOBODY};
    utf8_copy_plain(message.chat.text, sizeof message.chat.text, text);
    if (member == NOBODY) {
        server_log(server, "%s", text);
        news_send_all(server, &message);
    } else {
        news_send(server, server->roster.members[member].peer, &message);
    }
}

void news_send_lobby(Server *server) {
    news_send_all(server, &(Message){MESSAGE_LOBBY, .lobby = server_lobby(server)});
    server->lobby_changed = false;
    server->lobby_untold_s = 0;
}

static void send_start(Server *server, int member) {
    Message message = {MESSAGE_START, .start = server->race->start};
    message.start.serial = server->attendances[member].serial;
    news_send(server, server->roster.members[member].peer, &message);
}

void news_call_to_race(Server *server, int member) {
    Attendance *attendance = &server->attendances[member];
    *attendance =
        (Attendance){ATTENDING_LOADING, .serial = (attendance->serial + 1) % START_SERIALS};
    server->roster.members[member].shown.lacking = false;
    server->connections[server->roster.members[member].peer].loads = true;
    send_start(server, member);
}

static void send_with_body(Server *server, int member, Message *message, Snapshot *snapshot,
                           const Snapshot *before) {
    uint8_t room[MOST_SERVER_MESSAGE_SIZE - sizeof(SnapshotNews)];
    Wire wire = wire_writer(room, sizeof room);
    snapshot_wire(&wire, snapshot, before);
    assert(!wire.broken);
    message->snapshot.serial = server->attendances[member].serial;
    message->snapshot.tick = snapshot->tick;
    message->snapshot.body = wire_written(&wire);
    news_send(server, server->roster.members[member].peer, message);
}

void news_send_snapshot(Server *server, Snapshot *snapshot) {
    for (int i = 0; i < MOST_MEMBERS; i++) {
        Attendance *attendance = &server->attendances[i];
        if (attendance->stage != ATTENDING_RACE) {
            continue;
        }
        const Snapshot *before =
            attendance->has_snapshot && attendance->snapshot_tick < snapshot->tick
                ? snapshot_find(&server->race->snapshots, attendance->snapshot_tick)
                : NULL;
        Message message = {
            MESSAGE_SNAPSHOT,
            .snapshot = {.age = before ? (snapshot->tick - before->tick) / SNAPSHOT_TICKS : 0,
                         .has_lag = attendance->has_lag,
                         .lag = attendance->lag}};
        attendance->has_lag = false;
        send_with_body(server, i, &message, snapshot, before);
    }
}

static void tell_of_starters(Server *server) {
    for (int i = 0; server->race && server->starters_changed && i < MOST_MEMBERS; i++) {
        if (server->attendances[i].stage != ATTENDING_NONE) {
            send_start(server, i);
        }
    }
    server->starters_changed = false;
}

void news_send_result(Server *server, Snapshot *last, uint64_t state_hash) {
    tell_of_starters(server);
    for (int i = 0; i < MOST_MEMBERS; i++) {
        if (server->attendances[i].stage == ATTENDING_RACE) {
            Message message = {MESSAGE_RESULT, .snapshot.state_hash = state_hash};
            send_with_body(server, i, &message, last, NULL);
        }
    }
}

void news_catch_up(Server *server, float step_s) {
    server->lobby_untold_s += step_s;
    bool is_stale = server->lobby_untold_s >=
                    (server->phase == SERVER_RACING ? RACING_LOBBY_REFRESH_S : LOBBY_REFRESH_S);
    if (server->lobby_untold_s >= LEAST_LOBBY_GAP_S &&
        (server->lobby_changed || server->starters_changed || is_stale)) {
        news_send_lobby(server);
        tell_of_starters(server);
    }
    for (int peer = 0; peer < MOST_PEERS; peer++) {
        Connection *connection = &server->connections[peer];
        connection->untold_s += step_s;
        if (connection->state == CONNECTION_OPEN && connection->untold_s >= PULSE_S) {
            news_send(server, peer, &(Message){.kind = MESSAGE_PULSE});
        }
    }
}
