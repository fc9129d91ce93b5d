#include "session/online/client.h"

#include "core/utf8.h"

#include <string.h>

#define CONNECTING_PATIENCE_S 10.0f
#define JOINED_PATIENCE_S 8.0f

/* A longer gap between updates was a stall of ours, and says nothing about the server. */
#define LONGEST_SILENT_STEP_S 0.5f

/* So that no server can keep the game from its frames. */
#define MOST_EVENTS_IN_AN_UPDATE 1024

#define CHAT_GAP_S 0.7f
#define CHOICES_GAP_S 0.3f

Client *client_open(const ClientDesc *desc, Error *error) {
    Arena arena = {0};
    Client *client = ARENA_NEW(&arena, Client);
    LinkDesc link = {.most_peers = 1, .most_message_size = MOST_SERVER_MESSAGE_SIZE};
    client->link = link_open(&arena, &link, error);
    if (!client->link) {
        arena_free(&arena);
        return NULL;
    }
    client->arena = arena;
    client->desc = *desc;
    client->party = desc->party;
    client->wishes.vote = NO_VOTE;
    client->now_s = NAN;
    client->peer = link_connect(client->link, desc->server);
    utf8_copy_plain(client->password, sizeof client->password,
                    desc->password ? desc->password : "");
    return client;
}

void client_close(Client *client) {
    link_close(client->link);
    Arena arena = client->arena;
    arena_free(&arena);
}

static void send_message(Client *client, Message *message) {
    uint8_t room[MOST_CLIENT_MESSAGE_SIZE];
    link_send(client->link, client->peer, message_encode(message, room, sizeof room),
              message_is_reliable(message->kind));
    client->unsaid_s = 0;
}

static void end(Client *client, const char *why) {
    if (client->state != CLIENT_ENDED) {
        error_set(&client->trouble, "%s: %s", address_text(client->desc.server).text, why);
        client->state = CLIENT_ENDED;
        client->called = false;
        link_drop(client->link, client->peer);
    }
}

static void say_hello(Client *client) {
    Message message = {MESSAGE_HELLO, .hello = {PROTOCOL_VERSION, .party = client->party}};
    memcpy(message.hello.password, client->password, sizeof client->password);
    send_message(client, &message);
    client->party_changed = false;
}

static void add_chat(Client *client, const ChatLine *line) {
    client->chat[client->chat_count++ % CHAT_LINES_KEPT] = *line;
}

static void decline(Client *client, int serial, const Error *why) {
    Message message = {MESSAGE_LACKING, .readiness.serial = serial};
    utf8_copy_plain(message.readiness.reason, sizeof message.readiness.reason, why->message);
    send_message(client, &message);
    client->lack = *why;
    client->lacks_content = true;

    ChatLine line = {.member = NOBODY};
    memcpy(line.text, message.readiness.reason, sizeof line.text);
    add_chat(client, &line);
}

static void rename_entrants(Client *client) {
    JoinedRace *race = client->race;
    if (!race || race->serial != client->start.serial) {
        return;
    }
    Session *session = race->prediction->session;
    for (int i = 0; i < int_min(client->start.car_count, session->sim->car_count); i++) {
        starter_name_entrant(&client->start.starters[i], client->welcome.member,
                             &session->entrants[race->prediction->cars[i]]);
    }
}

static void take_start(Client *client, const Start *start) {
    client->unchecked |= !client->has_start || start->serial != client->start.serial;
    client->start = *start;
    client->has_start = true;
    rename_entrants(client);
}

static void check_start(Client *client) {
    Error lack;
    client->lacks_content = false;
    client->called = ticket_check_content(&client->start, &client->desc.library, &lack);
    if (!client->called) {
        decline(client, client->start.serial, &lack);
    }
}

static bool take_lobby(Client *client, const OnlineLobby *lobby) {
    bool fits = lobby->round < client->welcome.round_count;
    for (int i = 0; i < MOST_MEMBERS; i++) {
        fits &= lobby->members[i].wishes.vote < client->welcome.round_count;
    }
    if (!fits) {
        return false;
    }
    if (lobby->phase == SERVER_LOBBY && client->lobby.phase != SERVER_LOBBY) {
        client->wishes = (Wishes){.vote = NO_VOTE};
        client->wishes_changed = true;
        client->called = false;
        client->has_start = false;
    }
    client->lobby = *lobby;
    return true;
}

static bool take_message(Client *client, const Message *message) {
    if (message->kind == MESSAGE_REFUSAL) {
        end(client, message->refusal);
        return true;
    }
    if (client->state == CLIENT_CONNECTING) {
        if (message->kind == MESSAGE_WELCOME) {
            client->welcome = message->welcome;
            client->state = CLIENT_JOINED;
        }
        return message->kind == MESSAGE_WELCOME || message->kind == MESSAGE_PULSE;
    }
    switch (message->kind) {
    case MESSAGE_CHAT:
        add_chat(client, &message->chat);
        return true;
    case MESSAGE_LOBBY:
        return take_lobby(client, &message->lobby);
    case MESSAGE_START:
        take_start(client, &message->start);
        return true;
    case MESSAGE_SNAPSHOT:
    case MESSAGE_RESULT:
        return !client->race || joined_race_take(client->race, message);
    default:
        return message->kind == MESSAGE_PULSE;
    }
}

static void take_event(Client *client, const LinkEvent *event) {
    Message message;
    client->silent_s = 0;
    if (event->kind == LINK_CONNECTED) {
        say_hello(client);
    } else if (event->kind == LINK_DISCONNECTED) {
        end(client, "the server closed the connection");
    } else if (!message_decode(event->message, &message) || !take_message(client, &message)) {
        end(client, "the server sent a message that makes no sense; it may not be a Roost server");
    }
}

void client_update(Client *client, double now_s) {
    double step_s = isnan(client->now_s) ? 0 : now_s - client->now_s;
    client->now_s = now_s;
    client->silent_s += lesser((float)step_s, LONGEST_SILENT_STEP_S);
    client->unsaid_s += (float)step_s;
    client->chat_rest_s -= (float)step_s;
    client->choices_rest_s -= (float)step_s;

    LinkEvent event;
    for (int i = 0; i < MOST_EVENTS_IN_AN_UPDATE && link_poll(client->link, &event); i++) {
        if (client->state != CLIENT_ENDED) {
            take_event(client, &event);
        }
    }
    if (client->unchecked && client->has_start && client->state == CLIENT_JOINED) {
        check_start(client);
    }
    client->unchecked = false;
    if (client->state == CLIENT_CONNECTING && client->silent_s > CONNECTING_PATIENCE_S) {
        end(client, "no server answers; check the address, and that its UDP port is open");
    } else if (client->state == CLIENT_JOINED && client->silent_s > JOINED_PATIENCE_S) {
        end(client, "the server has stopped answering");
    }
    if (client->race) {
        joined_race_advance(client->race, step_s);
    }
}

static void send_choices(Client *client) {
    if (client->choices_rest_s > 0 || !(client->party_changed || client->wishes_changed)) {
        return;
    }
    if (client->party_changed) {
        send_message(client, &(Message){MESSAGE_PARTY, .party = client->party});
    }
    if (client->wishes_changed) {
        send_message(client, &(Message){MESSAGE_WISHES, .wishes = client->wishes});
    }
    client->party_changed = client->wishes_changed = false;
    client->choices_rest_s = CHOICES_GAP_S;
}

void client_flush(Client *client) {
    if (client->state == CLIENT_JOINED) {
        Message message = {.kind = MESSAGE_INPUTS};
        if (client->race && joined_race_write_inputs(client->race, &message.inputs)) {
            send_message(client, &message);
        }
        send_choices(client);
        if (client->unsaid_s >= PULSE_S) {
            send_message(client, &(Message){.kind = MESSAGE_PULSE});
        }
    }
    link_flush(client->link);
}

static bool same_party(const Party *a, const Party *b) {
    uint8_t rooms[2][MOST_CLIENT_MESSAGE_SIZE];
    Bytes first = message_encode(&(Message){MESSAGE_PARTY, .party = *a}, rooms[0], sizeof *rooms);
    Bytes second = message_encode(&(Message){MESSAGE_PARTY, .party = *b}, rooms[1], sizeof *rooms);
    return first.size == second.size && memcmp(first.data, second.data, first.size) == 0;
}

void client_set_party(Client *client, const Party *party) {
    client->party_changed |= !same_party(party, &client->party);
    client->party = *party;
}

void client_set_wishes(Client *client, Wishes wishes) {
    client->wishes_changed |=
        wishes.ready != client->wishes.ready || wishes.vote != client->wishes.vote;
    client->wishes = wishes;
}

bool client_say(Client *client, const char *text) {
    if (client->state != CLIENT_JOINED || client->chat_rest_s > 0) {
        return false;
    }
    Message message = {MESSAGE_CHAT, .chat.member = NOBODY};
    utf8_copy_plain(message.chat.text, sizeof message.chat.text, text);
    send_message(client, &message);
    client->chat_rest_s = CHAT_GAP_S;
    return true;
}

void client_kick(Client *client, int member) {
    if (client->state == CLIENT_JOINED && client->lobby.members[client->welcome.member].admin) {
        send_message(client, &(Message){MESSAGE_KICK, .kicked = member});
    }
}

int client_ping_ms(const Client *client) {
    return link_ping_ms(client->link, client->peer);
}

void client_ticket(Client *client, Ticket *out) {
    ticket_fill(out, &client->start, client->welcome.member);
    client->called = false;
}

void client_enter_race(Client *client, Arena *arena, const Ticket *ticket, Session *session) {
    client->race = joined_race_create(arena, ticket, session);
    client->now_s = NAN;
    rename_entrants(client);
    send_message(client, &(Message){MESSAGE_LOADED, .readiness.serial = ticket->start.serial});
}

void client_decline_race(Client *client, const Ticket *ticket, const Error *why) {
    decline(client, ticket->start.serial, why);
}

void client_leave_race(Client *client) {
    client->race = NULL;
}
