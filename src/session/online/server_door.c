#include "session/online/server_parts.h"

#include "core/utf8.h"

/* How long each may say nothing. */
#define STRANGER_SILENCE_S 5.0f
#define MEMBER_SILENCE_S 20.0f
#define LOADING_SILENCE_S 150.0f

/* ENet can be left waiting for ever by a peer that only half answers a goodbye. */
#define LONGEST_PARTING_S 5.0f

/* More than the longest load lets pile up. */
#define MOST_BACKLOG 2048

/* A connection earns credit with time, spends it on messages, and is ended when it has none. The
 * most is enough for all that a real client sends during a stall of the network. */
#define CREDIT_PER_S 200.0f
#define MOST_CREDIT 1500.0f

/* So that a flood cannot keep the race from its ticks. */
#define MOST_EVENTS_IN_AN_UPDATE 2048

void door_turn_away(Server *server, int peer, const char *reason) {
    Message message = {.kind = MESSAGE_REFUSAL};
    utf8_copy_plain(message.refusal, sizeof message.refusal, reason);
    news_send(server, peer, &message);
    link_drop(server->link, peer);
    server->connections[peer].state = CONNECTION_PARTING;
    server->connections[peer].silent_s = 0;
    if (!server->stopping) {
        server_log(server, "%s was told: %s",
                   address_text(link_peer_address(server->link, peer)).text, reason);
    }
    members_part_from(server, peer, "was disconnected");
}

static bool take_decoded(Server *server, int peer, const Message *message) {
    Connection *connection = &server->connections[peer];
    if (connection->member == NOBODY && message->kind == MESSAGE_HELLO) {
        members_take_hello(server, peer, &message->hello);
        return true;
    }
    if (connection->member == NOBODY || members_cost_of(message->kind) == 0) {
        return false;
    }
    connection->credit -= members_cost_of(message->kind);
    if (connection->credit < 0) {
        door_turn_away(server, peer, "Your game sent too many messages");
        return true;
    }
    return members_take(server, connection->member, message);
}

static void take_event(Server *server, const LinkEvent *event) {
    Connection *connection = &server->connections[event->peer];
    if (event->kind == LINK_CONNECTED) {
        *connection = (Connection){CONNECTION_OPEN, NOBODY, .credit = MOST_CREDIT};
        if (server->stopping) {
            door_turn_away(server, event->peer, "The server is stopping");
        }
    } else if (event->kind == LINK_DISCONNECTED && connection->state != CONNECTION_NONE) {
        connection->state = CONNECTION_NONE;
        members_part_from(server, event->peer, "left");
    } else if (event->kind == LINK_MESSAGE && connection->state == CONNECTION_OPEN) {
        Message message;
        connection->silent_s = 0;
        if (event->message.size > MOST_CLIENT_MESSAGE_SIZE ||
            !message_decode(event->message, &message) ||
            !take_decoded(server, event->peer, &message)) {
            door_turn_away(server, event->peer, "Your game sent a message that makes no sense");
        }
    }
}

static float patience_s(const Connection *connection) {
    if (connection->member == NOBODY) {
        return STRANGER_SILENCE_S;
    }
    return connection->loads ? LOADING_SILENCE_S : MEMBER_SILENCE_S;
}

static void watch_connection(Server *server, int peer, float step_s) {
    Connection *connection = &server->connections[peer];
    connection->silent_s += step_s;
    connection->credit = lesser(connection->credit + CREDIT_PER_S * step_s, MOST_CREDIT);
    if (connection->state == CONNECTION_PARTING && connection->silent_s > LONGEST_PARTING_S) {
        link_forget(server->link, peer);
        connection->state = CONNECTION_NONE;
    } else if (connection->state != CONNECTION_OPEN) {
        return;
    } else if (connection->silent_s > patience_s(connection)) {
        door_turn_away(server, peer, "The server heard nothing from your game for too long");
    } else if (link_backlog(server->link, peer) > MOST_BACKLOG) {
        door_turn_away(server, peer, "Your game did not keep up with the server's messages");
    }
}

void door_listen(Server *server, float step_s) {
    for (int peer = 0; peer < MOST_PEERS; peer++) {
        watch_connection(server, peer, step_s);
    }
    members_pass_time(server, step_s);
    callers_pass_time(&server->callers, step_s);

    LinkEvent event;
    for (int i = 0; i < MOST_EVENTS_IN_AN_UPDATE && link_poll(server->link, &event); i++) {
        take_event(server, &event);
    }
}
