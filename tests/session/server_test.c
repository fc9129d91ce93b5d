/* A server's lobby, its seats and its turn of races. */

#include "content/identity.h"
#include "meet.h"
#include "support/heap_use.h"
#include "support/sample.h"
#include "support/testing.h"
#include "support/tracks.h"

#include <string.h>

static const LinkQuality POOR = {0.150f, 0.030f, 0.05f};

static const LobbyMember *seen_by(const Guest *viewer, const Guest *guest) {
    return &viewer->client->lobby.members[guest->client->welcome.member];
}

static const CarState *served_car(const Meet *meet, int car) {
    return &server_session(meet->server)->sim->state.cars[car];
}

static ServerConfig config_of_two_rounds(void) {
    ServerConfig config = meet_config("ring");
    config.rounds[1] = config.rounds[0];
    snprintf(config.rounds[1].track, sizeof config.rounds[1].track, "dash");
    config.round_count = 2;
    return config;
}

static void the_lobby_shows_everybody_and_starts_the_voted_race_when_all_are_ready(void **state) {
    (void)state;
    ServerConfig config = config_of_two_rounds();
    config.grid = 6;
    Meet *meet = meet_open(&config);
    Guest *ann = meet_join(meet, (GuestDesc){"Ann", .waits = true, .quality.round_trip_s = 0.2f});
    Guest *bob = meet_join(meet, (GuestDesc){"Bob", 2, .waits = true});
    meet_run_for(meet, 1);

    Party party = ann->client->party;
    party.players[0] = (OnlinePlayer){"Anna", "tractor", true, v3(1, 0, 1), {.springs = 1}};
    client_set_party(ann->client, &party);
    client_set_wishes(ann->client, (Wishes){true, 1});
    assert_true(client_say(ann->client, "dash?"));
    meet_run_for(meet, 10);
    assert_int_equal(server_phase(meet->server), SERVER_LOBBY);
    assert_string_equal(seen_by(bob, ann)->party.players[0].name, "Anna");
    assert_true(seen_by(bob, ann)->wishes.ready);
    assert_between(seen_by(bob, ann)->ping_ms, 190, 260);
    assert_int_equal(bob->client->lobby.round, 1);
    assert_true(guest_was_told(bob, "dash?"));
    assert_true(guest_was_told(ann, "no car \"tractor\""));

    client_set_wishes(bob->client, (Wishes){true, NO_VOTE});
    meet_run_until(meet, SERVER_RACING);
    assert_string_equal(bob->ticket.plan.track, "dash");
    assert_int_equal(bob->ticket.plan.players + bob->ticket.plan.ai, 6);
    int anna = bob->ticket.cars[guest_car(ann, 0)];
    assert_true(bob->session->entrants[anna].remote);
    assert_near(v3_distance(bob->session->entrants[anna].paint, v3(1, 0, 1)), 0, 1e-3);
    assert_near(bob->session->setups[anna].springs, 1, 0);
    meet_close(meet);
}

static void a_race_that_nobody_joins_is_skipped_and_a_slow_lobby_is_not_waited_for(void **state) {
    (void)state;
    ServerConfig config = config_of_two_rounds();
    config.lobby_s = 5;
    Meet *meet = meet_open(&config);
    meet_run_for(meet, 6);
    assert_contains(meet->log, "Nobody joined for ring");

    Guest *ann = meet_join(meet, (GuestDesc){"Ann", .waits = true});
    double joined_s = meet->now_s;
    meet_run_until(meet, SERVER_RACING);
    assert_between(meet->now_s - joined_s, 5, 5.5);
    assert_string_equal(ann->ticket.plan.track, "dash");
    meet_run_to_results(meet);
    assert_contains(meet->log, "\"Ann\" in ");
    meet_run_until(meet, SERVER_LOBBY);
    meet_run_for(meet, 0.1);
    assert_int_equal(ann->client->lobby.round, 0);
    meet_close(meet);
}

static void a_late_joiner_drives_and_a_spectator_watches_within_two_seconds(void **state) {
    (void)state;
    ServerConfig config = meet_config("ring");
    Meet *meet = meet_open(&config);
    Guest *ann = meet_join(meet, (GuestDesc){.name = "Ann"});
    meet_run_until(meet, SERVER_RACING);
    meet_run_for(meet, COUNTDOWN_S + 1);

    DeviceInput pad = {DEVICE_PAD, .values[ACTION_HANDBRAKE] = 1};
    Guest *bob = meet_join(meet, (GuestDesc){"Bob", .quality = POOR, .devices = &pad});
    Guest *eve = meet_join(meet, (GuestDesc){"Eve", .spectates = true, .quality = POOR});
    while (!bob->session) {
        meet_step(meet);
    }
    double loaded_s = meet->now_s;
    const CarState *car = served_car(meet, guest_car(bob, 0));
    while (car->vehicle.input.handbrake < UINT8_MAX && meet->now_s < loaded_s + 5) {
        meet_step(meet);
    }
    print_message("driving %.2f s after loading\n", meet->now_s - loaded_s);
    assert_between(meet->now_s - loaded_s, 0.1, 2);

    meet_run_for(meet, loaded_s + 2 - meet->now_s);
    assert_true(guest_is_in_race(eve));
    assert_int_equal(eve->ticket.plan.players, 0);
    Vec3 watched = eve->session->sim->state.cars[guest_car(bob, 0)].vehicle.body.pose.position;
    assert_between(v3_distance(watched, car->vehicle.body.pose.position), 0, 3);
    assert_string_equal(ann->session->entrants[1].name, "Bob");

    Guest *tom = meet_join(meet, (GuestDesc){.name = "Tom"});
    meet_run_for(meet, 0.5);
    assert_true(guest_was_told(tom, "no free car"));
    assert_true(guest_is_in_race(tom));
    meet_close(meet);
}

static void a_spectator_can_take_a_car_and_give_it_up(void **state) {
    (void)state;
    ServerConfig config = meet_config("ring");
    config.grid = 3;
    Meet *meet = meet_open(&config);
    meet_join(meet, (GuestDesc){.name = "Ann"});
    Guest *eve = meet_join(meet, (GuestDesc){"Eve", 2, .spectates = true});
    meet_run_until(meet, SERVER_RACING);
    for (int players = 2; players >= 0; players -= 2) {
        Party party = eve->client->party;
        party.spectates = players == 0;
        client_set_party(eve->client, &party);
        meet_run_for(meet, 1);
        assert_true(guest_is_in_race(eve));
        assert_int_equal(eve->ticket.plan.players, players);
    }
    meet_close(meet);
}

static void one_who_drops_out_is_driven_by_the_ai_and_comes_back_to_seat_and_score(void **state) {
    (void)state;
    ServerConfig config = config_of_two_rounds();
    config.rounds[0].laps = 9;
    config.min_players = 1;
    Meet *meet = meet_open(&config);
    Guest *ann = meet_join(meet, (GuestDesc){"Ann", .waits = true});
    meet_run_for(meet, 0.5);
    client_set_wishes(ann->client, (Wishes){true, 1});
    meet_run_to_results(meet);
    ann->desc.waits = false;
    meet_run_until(meet, SERVER_RACING);
    int points = seen_by(ann, ann)->points[0];
    int car = guest_car(ann, 0);
    assert_true(points > 0);

    ann->link.quality.loss = 1;
    meet_run_for(meet, 29.5);
    assert_true(guest_was_told(ann, "stopped answering"));
    assert_between(served_car(meet, car)->progress.earned_m, 200, 1000);
    meet_leave(ann);

    ann = meet_join(meet, (GuestDesc){.name = "Ann"});
    meet_run_for(meet, 0.5);
    assert_true(guest_is_in_race(ann));
    assert_int_equal(guest_car(ann, 0), car);
    assert_int_equal(seen_by(ann, ann)->points[0], points);
    assert_contains(meet->log, "\"Ann\" is back");
    meet_close(meet);
}

static void a_game_that_crashed_takes_over_from_its_old_connection(void **state) {
    (void)state;
    ServerConfig config = meet_config("ring");
    Meet *meet = meet_open(&config);
    Guest *crashed = meet_join(meet, (GuestDesc){.name = "Ann"});
    meet_run_until(meet, SERVER_RACING);
    crashed->frozen = true;
    meet_run_for(meet, 3);
    Guest *again = meet_join(meet, (GuestDesc){.name = "Ann"});
    meet_run_for(meet, 0.5);
    assert_int_equal(guest_car(again, 0), guest_car(crashed, 0));
    meet_close(meet);
}

static void who_lacks_the_track_or_has_another_is_told_and_the_others_race(void **state) {
    (void)state;
    ServerConfig config = meet_config("dash");
    config.min_players = 3;
    Meet *meet = meet_open(&config);
    scratch_file("empty/readme", "");
    scratch_file("other/tracks/dash/track.json", "{\"version\": 1, \"wetness\": 1}");
    Guest *ann = meet_join(meet, (GuestDesc){.name = "Ann"});
    Guest *bob = meet_join(meet, (GuestDesc){"Bob", .assets = scratch_path("empty")});
    Guest *tom = meet_join(meet, (GuestDesc){"Tom", .assets = scratch_path("other")});
    meet_run_until(meet, SERVER_RACING);
    assert_between(meet->now_s, 1, 3);
    meet_run_to_results(meet);

    assert_true(guest_was_told(bob, "the track \"dash\" is missing"));
    assert_true(guest_was_told(tom, "the track \"dash\" differs"));
    assert_true(guest_was_told(ann, "\"Bob\" cannot load"));
    assert_int_equal(bob->client->state, CLIENT_JOINED);
    assert_true(ann->result.frame.cars[guest_car(ann, 0)].finished);
    meet_close(meet);
}

static void a_server_that_needs_nobody_and_has_no_lobby_time_races_alone(void **state) {
    (void)state;
    ServerConfig config = meet_config("dash");
    config.min_players = 0;
    config.lobby_s = 0;
    Meet *meet = meet_open(&config);
    meet_run_until(meet, SERVER_RACING);
    assert_between(meet->now_s, 0, 3);
    meet_close(meet);
}

static void a_changed_model_makes_a_track_another(void **state) {
    (void)state;
    const char *track =
        track_file_paperclip(", \"props\": [{\"model\": \"box.obj\", \"at\": [20, 20]}]");
    const char *box = path_beside(test_arena(), track, "box.obj");
    uint64_t hashes[3];
    for (int i = 0; i < COUNT_OF(hashes); i++) {
        const char *text = i == 1 ? "v 0 0 1" : "v 0 0 0";
        assert_true(file_write(box, text, strlen(text), &(Error){0}));
        hashes[i] = identity_whole_hash(track);
    }
    assert_int_not_equal(hashes[0], hashes[1]);
    assert_int_equal(hashes[0], hashes[2]);
}

static void clients_are_told_when_the_server_stops_and_notice_when_it_vanishes(void **state) {
    (void)state;
    ServerConfig config = meet_config("dash");
    config.races = 1;
    Meet *meet = meet_open(&config);
    Guest *ann = meet_join(meet, (GuestDesc){.name = "Ann"});
    Guest *bob = meet_join(meet, (GuestDesc){"Bob", .spectates = true});
    meet_run_until(meet, SERVER_RACING);
    bob->link.quality.loss = 1;
    meet_run_to_results(meet);
    meet_run_for(meet, config.results_s + 2);
    assert_true(server_has_stopped(meet->server));
    assert_true(guest_was_told(ann, "run its last race"));
    assert_true(guest_was_told(bob, "stopped answering"));
    meet_close(meet);
}

static void fifty_races_with_clients_coming_and_going_take_no_more_memory(void **state) {
    (void)state;
    ServerConfig config = meet_config("dash");
    config.longest_race_s = 0.5f;
    config.results_s = 0;
    Meet *meet = meet_open(&config);
    size_t settled = 0;
    const int races = SAMPLE(50, 3);
    for (int race = 0; race < races; race++) {
        char names[2][ONLINE_NAME_SIZE];
        snprintf(names[0], sizeof names[0], "Early %d", race);
        snprintf(names[1], sizeof names[1], "Late %d", race);
        Guest *early = meet_join(meet, (GuestDesc){.name = names[0]});
        meet_run_until(meet, SERVER_RACING);
        Guest *late = meet_join(meet, (GuestDesc){.name = names[1]});
        meet_run_for(meet, 0.3);
        assert_int_equal(late->ticket.plan.players, 1);
        meet_leave(early);
        meet_leave(late);
        meet_run_until(meet, SERVER_LOBBY);
        settled = race == 1 ? heap_in_use() : settled;
    }
    assert_int_equal(meet->result_count, races);
    assert_between((double)heap_in_use() - (double)settled, -65536, 65536);
    meet_close(meet);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lobby_shows_everybody_and_starts_the_voted_race_when_all_are_ready),
        cmocka_unit_test(a_race_that_nobody_joins_is_skipped_and_a_slow_lobby_is_not_waited_for),
        cmocka_unit_test(a_late_joiner_drives_and_a_spectator_watches_within_two_seconds),
        cmocka_unit_test(a_spectator_can_take_a_car_and_give_it_up),
        cmocka_unit_test(one_who_drops_out_is_driven_by_the_ai_and_comes_back_to_seat_and_score),
        cmocka_unit_test(a_game_that_crashed_takes_over_from_its_old_connection),
        cmocka_unit_test(who_lacks_the_track_or_has_another_is_told_and_the_others_race),
        cmocka_unit_test(a_server_that_needs_nobody_and_has_no_lobby_time_races_alone),
        cmocka_unit_test(a_changed_model_makes_a_track_another),
        cmocka_unit_test(clients_are_told_when_the_server_stops_and_notice_when_it_vanishes),
        cmocka_unit_test(fifty_races_with_clients_coming_and_going_take_no_more_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
