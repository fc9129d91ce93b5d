/* One message; server.json; and whole conversations with a server, a client, a directory and a
 * finder of servers, over a link that has no socket. */

#include "fuzz/mock_link.h"
#include "fuzz/pantry.h"
#include "fuzz/steps.h"
#include "fuzz/yard.h"
#include "net/finding/directory.h"
#include "net/finding/finder.h"
#include "session/online/client.h"
#include "session/online/server.h"

#include <sched.h>
#include <string.h>

#define PEERS 4
#define WAIT_UNIT_S 0.002
#define LONG_WAIT_UNIT_S 0.5
#define MOST_TICKS_IN_A_STEP 8
#define TOKEN_OFFSET 3

enum {
    READ_MESSAGE,
    READ_CONFIG,
    TALK_TO_SERVER,
    TALK_TO_CLIENT,
    TALK_TO_DIRECTORY,
    TALK_TO_FINDER
};

typedef enum {
    STEP_MESSAGE,
    STEP_STRAY,
    STEP_CALL_OR_HANG_UP,
    STEP_WAIT,     /* for `who` units */
    STEP_SNAPSHOT, /* to a client: the race as it stands, but for a list of Forgery */
    STEP_KINDS
} StepKind;

/* A changed bit seldom leaves a snapshot readable, so the input gives values, which we pack. */
typedef struct {
    uint32_t index;
    int32_t value;
} Forgery;

static const RaceContent *yard;
static Settings settings;

RaceContent *load_at_once(Arena *arena, const RaceContentDesc *desc, Error *error)
    IN_PLACE_OF(race_content_load);
RaceContent *load_in_full(Arena *arena, const RaceContentDesc *desc, Error *error)
    ORIGINAL(race_content_load);

RaceContent *load_at_once(Arena *arena, const RaceContentDesc *desc, Error *error) {
    return yard ? arena_copy(arena, yard, sizeof *yard) : load_in_full(arena, desc, error);
}

static void read_body(const SnapshotNews *news) {
    static Snapshot before;
    static Snapshot after;
    after.car_count = 1 + news->serial % MAX_CARS;
    after.prop_count = int_wrap(news->lag, TRACK_MOST_LOOSE_PROPS + 1);
    before.cars[0][0] = (int32_t)((uint32_t)news->lag << 7);
    Wire wire = wire_reader(news->body);
    snapshot_wire(&wire, &after, news->age > 0 ? &before : NULL);
}

/* What was accepted can be sent on, as a server does with names and chat, and arrives the same. */
static void send_on(Message *message) {
    static uint8_t rooms[2][MOST_SERVER_MESSAGE_SIZE];
    static Message again;
    Bytes first = message_encode(message, rooms[0], sizeof *rooms);
    bool decoded = message_decode(first, &again);
    assert(decoded);
    Bytes second = message_encode(&again, rooms[1], sizeof *rooms);
    assert(first.size == second.size && memcmp(first.data, second.data, first.size) == 0);
}

static void read_message(Arena *arena, Bytes input) {
    static Message message;
    input.data = arena_copy(arena, input.data, input.size);
    query_decode(input, &(Query){0});
    if (!message_decode(input, &message)) {
        return;
    }
    if (message.kind == MESSAGE_SNAPSHOT || message.kind == MESSAGE_RESULT) {
        read_body(&message.snapshot);
    }
    if (message.kind != MESSAGE_HELLO || message.hello.version == PROTOCOL_VERSION) {
        send_on(&message);
    }
}

static void read_config(Arena *arena, Bytes input) {
    ServerConfig *config = ARENA_NEW(arena, ServerConfig);
    if (server_config_load(fuzz_write(arena, "server.json", input), config, &(Error){0})) {
        assert(strlen(config->name) < ONLINE_NAME_SIZE && config->round_count <= MOST_ROUNDS);
    }
}

/* Does what a step asks of the link, and gives the time that is to pass. */
static double take_step(const Step *step, int peer, bool takes_strays) {
    bool connected = mock_link_is_connected(peer);
    switch (step->kind % STEP_KINDS) {
    case STEP_MESSAGE:
        if (connected) {
            mock_link_deliver((LinkEvent){LINK_MESSAGE, peer, step->bytes});
        }
        return 0;
    case STEP_STRAY:
        if (takes_strays) {
            mock_link_deliver_stray(link_peer_address(NULL, peer), step->bytes);
        }
        return 0;
    case STEP_CALL_OR_HANG_UP:
        mock_link_deliver(
            (LinkEvent){connected ? LINK_DISCONNECTED : LINK_CONNECTED, .peer = peer});
        return 0;
    default:
        return step->who * WAIT_UNIT_S;
    }
}

/* Its race is over a moment after the green light. */
static Server *open_server(void) {
    ServerDesc desc = {server_config_defaults(), .library = yard->library};
    ServerConfig *config = &desc.config;
    *config = (ServerConfig){
        .bind = "127.0.0.1",
        .admin_password = "admin",
        .min_players = 1,
        .grid = 2,
        .ai = AI_FILLS_GRID,
        .mode = MODE_FREE_ROAM,
        .loading_s = 1,
        .results_s = 0.1f,
        .longest_race_s = 0.3f,
        .rounds = {{"yard", .laps = 1, .time_h = 12}, {"yard", .laps = 2, .time_h = 1}},
        .round_count = 2,
        .cars = {"kit"},
        .car_count = 1,
    };
    Error error;
    Server *server = server_open(&desc, &error);
    assert_succeeds(server != NULL, &error);
    return server;
}

static void talk_to_server(Arena *arena, Bytes input) {
    Steps steps = steps_read(arena, input);
    Server *server = open_server();
    double now_s = 0;
    for (const Step *step = steps.items; step < steps.items + steps.count; step++) {
        now_s += take_step(step, step->who % PEERS, true);
        bool running = server_update(server, now_s, &(Error){0});
        assert(running);
        while (server_is_reading(server)) {
            sched_yield();
        }
    }
    server_close(server);
}

static void deliver_snapshot(Arena *arena, const Client *client, const Step *step) {
    static Snapshot snapshot;
    const JoinedRace *race = client->race;
    snapshot_take(race->prediction->session->sim, &snapshot);
    for (size_t at = 0; at + sizeof(Forgery) <= step->bytes.size; at += sizeof(Forgery)) {
        Forgery forgery;
        memcpy(&forgery, step->bytes.data + at, sizeof forgery);
        uint32_t index = forgery.index % (SNAPSHOT_CAR_VALUES + SNAPSHOT_PROP_VALUES);
        *(index < SNAPSHOT_CAR_VALUES ? &snapshot.cars[0][index]
                                      : &snapshot.props[0][index - SNAPSHOT_CAR_VALUES]) =
            forgery.value;
    }
    Wire wire = wire_writer(ARENA_ARRAY(arena, uint8_t, MOST_SERVER_MESSAGE_SIZE),
                            MOST_SERVER_MESSAGE_SIZE);
    snapshot_wire(&wire, &snapshot, NULL);
    int tick = int_min(race->snapshot_tick, TICKS_PER_SECOND) + SNAPSHOT_TICKS;
    Message message = {step->who == UINT8_MAX ? MESSAGE_RESULT : MESSAGE_SNAPSHOT,
                       .snapshot = {race->serial, tick, .has_lag = true, .lag = SNAPSHOT_TICKS,
                                    .body = wire_written(&wire)}};
    uint8_t *room = ARENA_ARRAY(arena, uint8_t, MOST_SERVER_MESSAGE_SIZE);
    mock_link_deliver(
        (LinkEvent){LINK_MESSAGE, 0, message_encode(&message, room, MOST_SERVER_MESSAGE_SIZE)});
}

static void leave_race(Client *client) {
    if (client->race) {
        joined_race_standing(client->race);
        session_destroy(client->race->prediction->session);
        client_leave_race(client);
    }
}

static void enter_race(Arena *arena, Client *client) {
    leave_race(client);
    Ticket *ticket = ARENA_NEW(arena, Ticket);
    client_ticket(client, ticket);
    SessionDesc desc = session_desc_of(&ticket->plan, yard, &settings);
    desc.autopilot = desc.unofficial = true;
    client_enter_race(client, arena, ticket, session_create(arena, &desc));
}

static void run_owed_ticks(JoinedRace *race) {
    static RaceFrame frame;
    for (int i = 0; i < MOST_TICKS_IN_A_STEP && joined_race_owed_s(race) >= TICK_S; i++) {
        prediction_tick(race->prediction, NULL);
    }
    prediction_describe(race->prediction, &frame);
    frame_check(&frame);
}

static void talk_to_client(Arena *arena, Bytes input) {
    Steps steps = steps_read(arena, input);
    Client *client =
        client_open(&(ClientDesc){.library = yard->library, .party.count = 1}, &(Error){0});
    double now_s = 0;
    for (const Step *step = steps.items; step < steps.items + steps.count; step++) {
        if (step->kind % STEP_KINDS == STEP_SNAPSHOT && client->race) {
            deliver_snapshot(arena, client, step);
        } else {
            now_s += take_step(step, 0, false);
        }
        client_update(client, now_s);
        if (client->called) {
            enter_race(arena, client);
        }
        if (client->race) {
            run_owed_ticks(client->race);
        }
        client_flush(client);
    }
    leave_race(client);
    client_close(client);
}

/* Nobody could guess a token, so an even `who` is given the right one. */
static void deliver_query(const Step *step, uint64_t token) {
    if (step->who % 2 == 0 && step->bytes.size >= TOKEN_OFFSET + sizeof token) {
        memcpy(step->bytes.data + TOKEN_OFFSET, &token, sizeof token);
    }
    mock_link_deliver_stray(link_peer_address(NULL, step->who / 2 % PEERS), step->bytes);
}

static void talk_to_directory(Arena *arena, Bytes input) {
    Steps steps = steps_read(arena, input);
    Directory *directory = directory_open(arena, (Address){0}, &(Error){0});
    uint64_t cookies[PEERS] = {0};
    double now_s = 0;
    for (const Step *step = steps.items; step < steps.items + steps.count; step++) {
        uint64_t *cookie = &cookies[step->who / 2 % PEERS];
        Query answer;
        deliver_query(step, *cookie);
        if (query_decode(mock_link_last_stray(), &answer) && answer.kind == QUERY_CHALLENGE) {
            *cookie = answer.token;
        }
        now_s += step->kind * LONG_WAIT_UNIT_S;
        directory_update(directory, now_s);
        assert(directory_count(directory) <= PEERS);
    }
    directory_close(directory);
}

static void talk_to_finder(Arena *arena, Bytes input) {
    Steps steps = steps_read(arena, input);
    Finder *finder = finder_open(arena, &(Error){0});
    const uint64_t tokens[] = {finder->token, finder->lan_token, finder->page_token};
    finder_search_lan(finder);
    finder_ask_directory(finder, link_peer_address(NULL, 0));
    finder_add(finder, link_peer_address(NULL, 1));
    for (int i = 0; i < steps.count; i++) {
        finder_update(finder, i * LONG_WAIT_UNIT_S);
        deliver_query(&steps.items[i], tokens[steps.items[i].kind % COUNT_OF(tokens)]);
        const FoundServer *best = finder_quick_match(finder, 1);
        assert(!best || (best->ping_ms >= 0 && best->status.free_seats > 0));
        finder_is_busy(finder);
    }
    finder_close(finder);
}

/* Seeds */

static ByteWriter talk;

static void add_step(StepKind kind, int who, Bytes bytes) {
    talk.arena = test_arena();
    step_write(&talk, (Step){(uint8_t)kind, (uint8_t)who, bytes});
}

static void add_message(int who, Message *message) {
    static uint8_t room[MOST_SERVER_MESSAGE_SIZE];
    Bytes bytes = message_encode(message, room, sizeof room);
    add_step(STEP_MESSAGE, who, bytes);
    fuzz_seed(READ_MESSAGE, bytes);
}

static void add_query(int kind, int who, Query *query) {
    query_send(link_open(NULL, &(LinkDesc){0}, NULL), (Address){0}, query);
    add_step((StepKind)kind, who, mock_link_last_stray());
}

static void end_talk(int reader) {
    fuzz_seed(reader, talk.bytes);
    talk = (ByteWriter){0};
}

static void seed_server(void) {
    const int moment = 50;
    Party party = {.count = 1, .players = {{"Ann", .car = "kit"}}};
    add_step(STEP_CALL_OR_HANG_UP, 0, (Bytes){0});
    add_message(0, &(Message){MESSAGE_HELLO, .hello = {PROTOCOL_VERSION, "admin", party}});
    add_message(0, &(Message){MESSAGE_CHAT, .chat = {.text = "Hello"}});
    add_query(STEP_STRAY, 1, &(Query){.kind = QUERY_ASK_STATUS});
    fuzz_seed(TALK_TO_SERVER, talk.bytes);
    add_message(0, &(Message){MESSAGE_WISHES, .wishes = {true, 1}});
    add_step(STEP_WAIT, 1, (Bytes){0});
    add_message(0, &(Message){MESSAGE_LOADED, .readiness.serial = 1});
    add_message(
        0, &(Message){MESSAGE_INPUTS, .inputs = {1, 0, true, .player_count = 1, .tick_count = 4,
                                                 .inputs = {{{.throttle = 9}}}}});
    add_step(STEP_CALL_OR_HANG_UP, 1, (Bytes){0});
    add_message(1, &(Message){MESSAGE_HELLO, .hello = {PROTOCOL_VERSION, .party = party}});
    add_step(STEP_WAIT, moment, (Bytes){0});
    add_message(1, &(Message){MESSAGE_LACKING, .readiness = {1, "No"}});
    party.spectates = true;
    add_message(0, &(Message){MESSAGE_PARTY, .party = party});
    add_message(0, &(Message){MESSAGE_KICK, .kicked = 1});
    add_step(STEP_WAIT, 4 * moment, (Bytes){0});
    end_talk(TALK_TO_SERVER);
}

static void seed_client(void) {
    Message start = {MESSAGE_START, .start = start_of_content(yard)};
    start.start.laps = 1;
    start.start.damage = DAMAGE_FULL;
    start.start.car_count = 2;
    start.start.starters[0] = (Starter){"Ann", .number = 1};
    start.start.starters[1] = (Starter){"AI", .number = 2, .grid_slot = 1, .member = NOBODY};
    Forgery forgeries[] = {{8, 0}, {40, 0}, {60, 0}, {SNAPSHOT_CAR_VALUES - 2, 0}, {250, 0}};

    add_step(STEP_CALL_OR_HANG_UP, 0, (Bytes){0});
    add_message(0, &(Message){MESSAGE_WELCOME,
                              .welcome = {0, "Host", 1, {{"yard", .laps = 1}}, 1, {"kit"}}});
    add_message(0, &(Message){MESSAGE_LOBBY,
                              .lobby = {SERVER_RACING, .members = {{true, .party.count = 1}}}});
    add_message(0, &start);
    fuzz_seed(TALK_TO_CLIENT, talk.bytes);
    for (int i = 0; i < 2; i++) {
        add_step(STEP_SNAPSHOT, 0, (Bytes){(uint8_t *)forgeries, sizeof forgeries});
        add_step(STEP_WAIT, 25, (Bytes){0});
    }
    add_step(STEP_SNAPSHOT, UINT8_MAX, (Bytes){(uint8_t *)forgeries, sizeof forgeries});
    add_message(0, &(Message){MESSAGE_REFUSAL, .refusal = "Bye"});
    end_talk(TALK_TO_CLIENT);
}

static void seed_finding(void) {
    add_query(0, 0, &(Query){.kind = QUERY_HEARTBEAT});
    add_query(0, 0, &(Query){.kind = QUERY_HEARTBEAT});
    add_query(9, 2, &(Query){.kind = QUERY_ASK_PAGE});
    add_query(9, 0, &(Query){QUERY_HEARTBEAT, .leaving = true});
    end_talk(TALK_TO_DIRECTORY);

    Query status = {QUERY_STATUS, .status = {PROTOCOL_VERSION, "Host", "yard", .free_seats = 1}};
    add_query(2, 0, &(Query){QUERY_PAGE, .page = {200, 0, 1, {link_peer_address(NULL, 2)}}});
    add_query(0, 2, &status);
    add_query(1, 6, &status);
    end_talk(TALK_TO_FINDER);
}

static void prepare(void) {
    settings = settings_defaults();
    yard = yard_load();
    pantry_shut((PantryRules){0});
    fuzz_seed_file(READ_CONFIG, "docs/hosting/server.json");
    seed_server();
    seed_client();
    seed_finding();
}

static const FuzzReader READERS[] = {
    [READ_MESSAGE] = {.read = read_message},
    [READ_CONFIG] = {read_config, fuzz_mutate_json},
    [TALK_TO_SERVER] = {talk_to_server, steps_mutate},
    [TALK_TO_CLIENT] = {talk_to_client, steps_mutate},
    [TALK_TO_DIRECTORY] = {talk_to_directory, steps_mutate},
    [TALK_TO_FINDER] = {talk_to_finder, steps_mutate},
};
const FuzzTarget FUZZ_TARGET = {prepare, READERS, .reader_count = COUNT_OF(READERS)};
