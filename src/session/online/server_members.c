#include "session/online/server_parts.h"

#include <string.h>

/* After the first, a caller from the same machine with the same names is taken for the same people.
 * After the second, by when a client has given its server up, so is one from anywhere. */
#define DOUBTFUL_SILENCE_S 2.0f
#define LOST_SILENCE_S 8.0f

typedef struct {
    bool (*take)(Server *server, int member, const Message *message); /* false for nonsense */
    float cost;
} Handler;

static void unseat(Server *server, int member) {
    if (server->race && served_race_seat_count(server->race, member) > 0) {
        served_race_unseat(server->race, member);
        server->starters_changed = true;
    }
}

void members_part_from(Server *server, int peer, const char *how) {
    int index = server->connections[peer].member;
    if (index == NOBODY) {
        return;
    }
    Member *member = &server->roster.members[index];
    member->shown.present = false;
    member->away_s = 0;
    member->remembered = member_has_points(member) ||
                         (server->race && served_race_seat_count(server->race, index) > 0);
    server->connections[peer].member = NOBODY;
    server->attendances[index].stage = ATTENDING_NONE;
    server->lobby_changed = true;
    if (!server->stopping) {
        news_say(server, NOBODY, "\"%s\" %s", roster_name(&server->roster, index), how);
    }
}

/* Seats a member in the race under way, if it wants a seat and has none. */
static void find_seats(Server *server, int index) {
    const Member *member = &server->roster.members[index];
    if (!member_drives(member) || served_race_seat_count(server->race, index) > 0) {
        return;
    }
    if (served_race_seat(server->race, &server->roster, index)) {
        server->starters_changed = true;
    } else {
        news_say(server, index, "There is no free car in this race, so you watch until the next");
    }
}

static bool race_takes_comers(const Server *server) {
    return server->race && server->phase != SERVER_RESULTS;
}

static bool offers_car(const Welcome *welcome, const char *id) {
    for (int i = 0; i < welcome->kind_count; i++) {
        if (strcmp(welcome->cars[i], id) == 0) {
            return true;
        }
    }
    return false;
}

static void set_party(Server *server, int member, const Party *asked) {
    roster_set_party(&server->roster, member, asked);
    Party *party = &server->roster.members[member].shown.party;
    for (OnlinePlayer *player = party->players; player < party->players + party->count; player++) {
        if (offers_car(&server->welcome, player->car)) {
            continue;
        }
        if (player->car[0] && !party->spectates) {
            news_say(server, member, "This server has no car \"%s\", so you have \"%s\"",
                     player->car, server->welcome.cars[0]);
        }
        snprintf(player->car, sizeof player->car, "%s", server->welcome.cars[0]);
    }
    server->lobby_changed = true;
}

/* Hellos */

static bool gives_admin_password(const Server *server, const Hello *hello) {
    const char *password = server->desc.config.admin_password;
    return password[0] && strcmp(hello->password, password) == 0;
}

static bool check_hello(Server *server, int peer, const Hello *hello, Error *error) {
    const char *password = server->desc.config.password;
    uint32_t host = link_peer_address(server->link, peer).host;
    if (!callers_take_hello(&server->callers, host)) {
        return fail(error, "Your address has called too often; try again in a minute");
    }
    if (hello->version != PROTOCOL_VERSION) {
        return fail(error,
                    "The server speaks protocol version %d, and your game version %d; update "
                    "whichever is older",
                    PROTOCOL_VERSION, hello->version);
    }
    if (gives_admin_password(server, hello)) {
        return true;
    }
    if (callers_is_banned(&server->callers, host)) {
        return fail(error, "You were kicked from this server a short while ago");
    }
    if (password[0] && strcmp(hello->password, password) != 0) {
        return fail(error, hello->password[0] ? "That is not the server's password"
                                              : "The server needs a password");
    }
    return true;
}

/* A game that has crashed, or lost its line, is back before its old connection is given up. */
static void drop_earlier_self(Server *server, uint32_t host, const Party *party) {
    for (int i = 0; i < MOST_MEMBERS; i++) {
        const Member *member = &server->roster.members[i];
        const Connection *connection = &server->connections[member->peer];
        if (member->shown.present && member_could_be(member, party, host) && !connection->loads &&
            connection->silent_s > (member->host == host ? DOUBTFUL_SILENCE_S : LOST_SILENCE_S)) {
            door_turn_away(server, member->peer, "You have joined again");
            return;
        }
    }
}

static void admit(Server *server, int peer, int index, const Hello *hello) {
    Member *member = &server->roster.members[index];
    member->remembered = true;
    member->peer = peer;
    member->host = link_peer_address(server->link, peer).host;
    member->shown.present = true;
    member->shown.lacking = false;
    member->shown.admin = gives_admin_password(server, hello);
    member->shown.wishes = (Wishes){.vote = NO_VOTE};
    server->connections[peer].member = index;

    Message welcome = {MESSAGE_WELCOME, .welcome = server->welcome};
    welcome.welcome.member = index;
    news_send(server, peer, &welcome);
    set_party(server, index, &hello->party);
    server_log(server, "%s is \"%s\"", address_text(link_peer_address(server->link, peer)).text,
               roster_name(&server->roster, index));
    if (hello->party.spectates) {
        unseat(server, index);
    }
    news_send(server, peer, &(Message){MESSAGE_LOBBY, .lobby = server_lobby(server)});
    if (race_takes_comers(server)) {
        find_seats(server, index);
        news_call_to_race(server, index);
    }
}

void members_take_hello(Server *server, int peer, const Hello *hello) {
    Error refusal;
    if (!check_hello(server, peer, hello, &refusal)) {
        door_turn_away(server, peer, refusal.message);
        return;
    }
    uint32_t host = link_peer_address(server->link, peer).host;
    drop_earlier_self(server, host, &hello->party);
    int returning = roster_find_returning(&server->roster, &hello->party, host);
    int index = returning != NOBODY ? returning : roster_vacancy(&server->roster);
    if (index == NOBODY) {
        door_turn_away(server, peer, "The server is full");
        return;
    }
    if (returning == NOBODY) {
        unseat(server, index);
        server->roster.members[index] = (Member){0};
    }
    admit(server, peer, index, hello);
    news_say(server, NOBODY, "\"%s\" %s", roster_name(&server->roster, index),
             returning == NOBODY ? "joined" : "is back");
}

/* Members' messages */

static bool take_pulse(Server *server, int member, const Message *message) {
    (void)server, (void)member, (void)message;
    return true;
}

static bool take_chat(Server *server, int member, const Message *message) {
    Message said = {MESSAGE_CHAT, .chat = message->chat};
    said.chat.member = member;
    snprintf(said.chat.name, sizeof said.chat.name, "%s", roster_name(&server->roster, member));
    if (said.chat.text[0]) {
        server_log(server, "\"%s\" says: %s", said.chat.name, said.chat.text);
        news_send_all(server, &said);
    }
    return true;
}

/* In a race, only sitting down or getting up acts at once. The rest waits for the next. */
static bool take_party(Server *server, int member, const Message *message) {
    const Party *party = &message->party;
    const Party *before = &server->roster.members[member].asked;
    bool moves = party->spectates != before->spectates;
    set_party(server, member, party);
    if (moves && race_takes_comers(server) && server->attendances[member].stage != ATTENDING_NONE) {
        bool was_seated = served_race_seat_count(server->race, member) > 0;
        unseat(server, member);
        find_seats(server, member);
        if (was_seated || served_race_seat_count(server->race, member) > 0) {
            news_call_to_race(server, member);
        }
    }
    return true;
}

static bool take_wishes(Server *server, int member, const Message *message) {
    if (message->wishes.vote >= server->welcome.round_count) {
        return false;
    }
    server->roster.members[member].shown.wishes = message->wishes;
    server->lobby_changed = true;
    return true;
}

static bool take_kick(Server *server, int member, const Message *message) {
    Member *kicked = &server->roster.members[message->kicked];
    if (!server->roster.members[member].shown.admin) {
        return false;
    }
    if (kicked->shown.present && !kicked->shown.admin) {
        callers_ban(&server->callers, kicked->host);
        members_part_from(server, kicked->peer, "was kicked");
        door_turn_away(server, kicked->peer, "You were kicked from the server");
        unseat(server, message->kicked);
        kicked->remembered = false;
    }
    return true;
}

static bool is_at_stage(const Server *server, int member, Attending stage, int serial) {
    const Attendance *attendance = &server->attendances[member];
    return attendance->stage == stage && attendance->serial == serial;
}

static void note_answer(Server *server, int member, int serial) {
    server->connections[server->roster.members[member].peer].loads &=
        serial != server->attendances[member].serial;
}

static bool take_loaded(Server *server, int member, const Message *message) {
    note_answer(server, member, message->readiness.serial);
    if (is_at_stage(server, member, ATTENDING_LOADING, message->readiness.serial)) {
        server->attendances[member].stage = ATTENDING_RACE;
    }
    return true;
}

static bool take_lacking(Server *server, int member, const Message *message) {
    note_answer(server, member, message->readiness.serial);
    if (is_at_stage(server, member, ATTENDING_LOADING, message->readiness.serial)) {
        server->attendances[member].stage = ATTENDING_NONE;
        server->roster.members[member].shown.lacking = true;
        server->lobby_changed = true;
        unseat(server, member);
        server_log(server, "\"%s\" says of the race: %s", roster_name(&server->roster, member),
                   message->readiness.reason);
        news_say(server, NOBODY, "\"%s\" cannot load this race, and sits it out",
                 roster_name(&server->roster, member));
    }
    return true;
}

static bool take_inputs(Server *server, int member, const Message *message) {
    const Inputs *inputs = &message->inputs;
    Attendance *attendance = &server->attendances[member];
    if (server->phase == SERVER_LOADING ||
        !is_at_stage(server, member, ATTENDING_RACE, inputs->serial)) {
        return true;
    }
    int lag = server->race->session->sim->state.tick - inputs->stamp;
    attendance->lag = attendance->has_lag ? int_max(attendance->lag, lag) : lag;
    attendance->has_lag = true;
    if (inputs->has_snapshot &&
        (!attendance->has_snapshot || inputs->snapshot_tick > attendance->snapshot_tick)) {
        attendance->has_snapshot = true;
        attendance->snapshot_tick = inputs->snapshot_tick;
    }
    served_race_take_inputs(server->race, member, inputs);
    return true;
}

/* What reaches everybody costs the most. */
static const Handler HANDLERS[MESSAGE_KINDS] = {
    [MESSAGE_PULSE] = {take_pulse, 1},    [MESSAGE_INPUTS] = {take_inputs, 1},
    [MESSAGE_CHAT] = {take_chat, 100},    [MESSAGE_PARTY] = {take_party, 25},
    [MESSAGE_WISHES] = {take_wishes, 10}, [MESSAGE_KICK] = {take_kick, 25},
    [MESSAGE_LOADED] = {take_loaded, 10}, [MESSAGE_LACKING] = {take_lacking, 100},
};

float members_cost_of(MessageKind kind) {
    return HANDLERS[kind].cost;
}

bool members_take(Server *server, int member, const Message *message) {
    return HANDLERS[message->kind].take(server, member, message);
}

void members_pass_time(Server *server, float step_s) {
    for (int i = 0; i < MOST_MEMBERS; i++) {
        Member *member = &server->roster.members[i];
        member->away_s += step_s;
        if (!member->shown.present && member->away_s > SEAT_KEPT_S) {
            unseat(server, i);
        }
    }
}
