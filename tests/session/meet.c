#include "meet.h"

#include "core/clock.h"
#include "racing.h"
#include "support/testing.h"

#include <SDL_stdinc.h>
#include <enet/enet.h>

#include <string.h>

#define STEP_S (1.0 / 240)
#define STEPS_IN_A_FRAME 4
#define PATIENCE_S 400

const char *meet_assets(void) {
    scratch_file("assets/tracks/ring/track.json",
                 "{\"version\": 1, \"road\": {\"points\": [{\"at\": [0, 0, 0], \"width\": 16},"
                 "{\"at\": [45, 0, 45]}, {\"at\": [90, 0, 0]}, {\"at\": [45, 0, -45]}]}}");
    scratch_file("assets/tracks/dash/track.json",
                 "{\"version\": 1, \"road\": {\"closed\": false, \"points\": ["
                 "{\"at\": [0, 0, 0], \"width\": 30}, {\"at\": [0, 0, 4]}, {\"at\": [0, 0, 8]},"
                 "{\"at\": [0, 0, 12]}]}}");
    return scratch_path("assets");
}

ServerConfig meet_config(const char *track) {
    ServerConfig config = server_config_defaults();
    snprintf(config.bind, sizeof config.bind, "127.0.0.1");
    snprintf(config.rounds[0].track, sizeof config.rounds[0].track, "%s", track);
    snprintf(config.cars[0], sizeof config.cars[0], "jackal");
    config.port = 0;
    config.rounds[0].laps = 1;
    config.round_count = config.car_count = 1;
    config.grid = 2;
    config.results_s = 2;
    return config;
}

static void add_to_log(void *context, const char *line) {
    Meet *meet = context;
    SDL_strlcat(meet->log, line, sizeof meet->log);
    SDL_strlcat(meet->log, "\n", sizeof meet->log);
}

static void keep_result(void *context, const RaceResult *result) {
    Meet *meet = context;
    meet->result = *result;
    meet->result_count++;
}

static const RaceContent *content_of(const char *track) {
    static const RaceContent *loaded[MOST_ROUNDS];
    int i = 0;
    while (loaded[i] && strcmp(loaded[i]->track_id, track) != 0) {
        i++;
    }
    if (!loaded[i]) {
        Error error;
        RaceContentDesc desc = {{meet_assets()}, track, .car = "jackal"};
        loaded[i] = race_content_load(test_arena(), &desc, &error);
        assert_succeeds(loaded[i] != NULL, &error);
    }
    return loaded[i];
}

Meet *meet_open(const ServerConfig *config) {
    static Meet meet;
    memset(&meet, 0, sizeof meet);
    meet.now_s = 1;
    Error error;
    ServerDesc desc = {*config, {meet_assets()}, add_to_log, keep_result, &meet};
    meet.server = server_open(&desc, &error);
    assert_succeeds(meet.server != NULL, &error);
    return &meet;
}

static void leave_race(Guest *guest) {
    client_leave_race(guest->client);
    if (guest->session) {
        session_destroy(guest->session);
    }
    guest->session = NULL;
    arena_free(&guest->arena);
}

void meet_leave(Guest *guest) {
    leave_race(guest);
    client_close(guest->client);
    guest->client = NULL;
    guest->link.quality.round_trip_s = guest->link.quality.jitter_s = 0;
    bad_link_pass(&guest->link, INFINITY);
    bad_link_close(&guest->link);
}

void meet_close(Meet *meet) {
    for (Guest *guest = meet->guests; guest < meet->guests + MEET_MOST_GUESTS; guest++) {
        if (guest->client) {
            meet_leave(guest);
        }
    }
    if (meet->server) {
        server_close(meet->server);
    }
}

/* ENet reads a clock of its own, which can be set. */
static void set_clock(const Meet *meet) {
    enet_time_set((enet_uint32)(meet->now_s * 1000));
}

Guest *meet_join(Meet *meet, GuestDesc desc) {
    Guest *guest = meet->guests;
    while (guest->client) {
        guest++;
    }
    memset(guest, 0, sizeof *guest);
    guest->desc = desc;
    bad_link_open(&guest->link, server_address(meet->server), desc.quality,
                  meet->steps + (int)(guest - meet->guests));

    ClientDesc client = {guest->link.own,
                         {desc.assets ? desc.assets : scratch_path("assets")},
                         desc.password,
                         {.spectates = desc.spectates, .count = int_max(desc.players, 1)}};
    for (int i = 0; i < client.party.count; i++) {
        snprintf(client.party.players[i].name, ONLINE_NAME_SIZE, "%s", desc.name);
    }
    Error error;
    guest->client = client_open(&client, &error);
    assert_succeeds(guest->client != NULL, &error);
    return guest;
}

static void enter_race(Guest *guest) {
    leave_race(guest);
    client_ticket(guest->client, &guest->ticket);
    const RacePlan *plan = &guest->ticket.plan;
    SessionDesc desc = session_desc_of(plan, content_of(plan->track), racing_settings());
    guest->session = session_create(&guest->arena, &desc);
    client_enter_race(guest->client, &guest->arena, &guest->ticket, guest->session);
}

static void run_frame(Meet *meet, Guest *guest) {
    Client *client = guest->client;
    bool had_result = client->race && client->race->has_result;
    client_update(client, meet->now_s);
    if (client->race && client->race->has_result && !had_result) {
        guest->result = client->race->result;
        guest->result_count++;
    }
    if (client->called) {
        enter_race(guest);
    }
    while (client->race && joined_race_owed_s(client->race) * TICKS_PER_SECOND >= 1) {
        prediction_tick(client->race->prediction, guest->desc.devices);
    }
    if (!guest->desc.waits) {
        client_set_wishes(client, (Wishes){true, client->wishes.vote});
    }
    set_clock(meet);
    client_flush(client);
}

static void run_server(Meet *meet) {
    Error error;
    while (server_is_reading(meet->server)) {
        clock_sleep(0.002);
    }
    double began_s = clock_cpu_s();
    set_clock(meet);
    assert_succeeds(server_update(meet->server, meet->now_s, &error), &error);
    meet->server_cpu_s += clock_cpu_s() - began_s;
}

void meet_step(Meet *meet) {
    meet->now_s += STEP_S;
    meet->steps++;
    if (meet->server) {
        run_server(meet);
    }
    for (int i = 0; i < MEET_MOST_GUESTS; i++) {
        Guest *guest = &meet->guests[i];
        if (!guest->client) {
            continue;
        }
        bad_link_pass(&guest->link, meet->now_s);
        if (!guest->frozen && (meet->steps + i) % STEPS_IN_A_FRAME == 0) {
            double began_s = clock_cpu_s();
            set_clock(meet);
            run_frame(meet, guest);
            guest->cpu_s += clock_cpu_s() - began_s;
            bad_link_pass(&guest->link, meet->now_s);
        }
    }
}

void meet_run_for(Meet *meet, double seconds) {
    for (double end_s = meet->now_s + seconds; meet->now_s < end_s;) {
        meet_step(meet);
    }
}

void meet_run_until(Meet *meet, ServerPhase phase) {
    for (double end_s = meet->now_s + PATIENCE_S; server_phase(meet->server) != phase;) {
        meet_step(meet);
        assert_true(meet->now_s < end_s);
    }
}

static bool awaits_result(const Guest *guest) {
    return guest_is_in_race(guest) && !guest->frozen && guest->client->state == CLIENT_JOINED &&
           !guest->client->race->has_result;
}

void meet_run_to_results(Meet *meet) {
    meet_run_until(meet, SERVER_RESULTS);
    double end_s = meet->now_s + PATIENCE_S;
    for (int i = 0; i < MEET_MOST_GUESTS; i++) {
        while (awaits_result(&meet->guests[i])) {
            meet_step(meet);
            assert_true(meet->now_s < end_s);
        }
    }
}

bool guest_is_in_race(const Guest *guest) {
    return guest->client && guest->client->race && guest->client->race->prediction->begun;
}

int guest_car(const Guest *guest, int player) {
    assert_true(player < guest->ticket.plan.players);
    int car = 0;
    while (guest->ticket.cars[car] != player) {
        car++;
    }
    return car;
}

bool guest_was_told(const Guest *guest, const char *part) {
    const Client *client = guest->client;
    for (int i = 0; i < int_min(client->chat_count, CHAT_LINES_KEPT); i++) {
        if (strstr(client->chat[i].text, part)) {
            return true;
        }
    }
    return client->state == CLIENT_ENDED && strstr(client->trouble.message, part);
}

void assert_same_result(const RaceResult *a, const RaceResult *b) {
    assert_true(a->frame.car_count > 0);
    assert_int_equal(a->frame.car_count, b->frame.car_count);
    assert_int_equal(a->state_hash, b->state_hash);
    assert_near(a->frame.time_s, b->frame.time_s, 0);
    assert_memory_equal(a->laps_s, b->laps_s, (size_t)a->frame.car_count * sizeof *a->laps_s);
    for (int i = 0; i < a->frame.car_count; i++) {
        const CarFrame *first = &a->frame.cars[i];
        const CarFrame *second = &b->frame.cars[i];
        assert_string_equal(a->entrants[i].name, b->entrants[i].name);
        assert_int_equal(first->position, second->position);
        assert_int_equal(first->finished, second->finished);
        assert_int_equal(first->resets, second->resets);
        assert_int_equal(first->car_contacts, second->car_contacts);
        assert_near(first->total_s, second->total_s, 0);
        assert_near(first->damage.body, second->damage.body, 0);
    }
}
