#include "screens/online_foyer.h"
#include "support/test_canvas.h"
#include "support/testing.h"

#include "screens/front/choices.h"
#include "screens/front/online/online_pages.h"

#include <string.h>

#define LONG_NAME "砂漠を駆ける最速のオフロードレーサー達へ"

/* Enough for a choice to reach the server, and its answer to come back. */
#define ROUND_TRIP_S 0.7

enum {
    READY_ITEM,
    VOTE_ITEM,
    GARAGE_ITEM,
    CHAT_ITEM,
    WATCH_ITEM,
    FIRST_PLAYER_ITEM = 8
};

enum {
    HOST_NAME_ITEM = 6,
    HOST_PASSWORD_ITEM,
    HOST_PORT_ITEM
};

static OnlineMenu *const MENU = &foyer.front.online;
static PlayerProfile *const PLAYER = foyer.career.profile.players;

static ServerConfig two_rounds(void) {
    ServerConfig config = meet_config("ring");
    config.rounds[config.round_count++] =
        (RoundConfig){"dash", .laps = 1, .time_h = ROUND_TRACKS_OWN_TIME};
    choices_set_text(config.cars[config.car_count++], "gecko");
    config.lobby_s = 0;
    return config;
}

/* To the server's own page. */
static void type_address(const ServerConfig *config) {
    online_meet = meet_open(config);
    foyer_keys(TO_BROWSER);
    online_answer(ADDRESS_ITEM, address_text(server_address(online_meet->server)).text);
}

static void wait_for_lobby(void) {
    online_run_to(FRONT_LOBBY, CALL_JOINED);
    online_run_for(ROUND_TRIP_S);
}

static void join(void) {
    ServerConfig config = two_rounds();
    type_address(&config);
    foyer_keys("!");
    wait_for_lobby();
}

static const LobbyMember *as_seen_by(const Guest *guest) {
    online_run_for(ROUND_TRIP_S);
    return &guest->client->lobby.members[foyer.client->welcome.member];
}

static void assert_news(const char *expected) {
    char news[FIELD_TEXT_SIZE];
    lobby_page_news(foyer.client, news, sizeof news);
    assert_string_equal(news, expected);
}

static void the_others_see_what_is_chosen_in_the_lobby(void **state) {
    (void)state;
    choices_set_text(PLAYER->name, "Zoë %s");
    choices_set_text(PLAYER->car, "mule");
    join();
    assert_string_equal(PLAYER->car, "mule");
    Guest *ann = meet_join(online_meet, (GuestDesc){"Ann", .waits = true});
    const LobbyMember *seen = as_seen_by(ann);
    assert_string_equal(seen->party.players[0].name, "Zoë %s");
    assert_string_equal(seen->party.players[0].car, "jackal");
    assert_news("Waiting for you and 1 more");

    /* The garage passes over the cars that the server does not offer. */
    online_choose(GARAGE_ITEM);
    foyer_keys("rdr<");
    online_choose(VOTE_ITEM);
    foyer_keys("d!");
    online_choose(READY_ITEM);
    online_choose(CHAT_ITEM);
    foyer_type("good luck");
    foyer_keys("!");
    as_seen_by(ann);
    assert_string_equal(seen->party.players[0].car, "gecko");
    assert_near(v3_distance(seen->party.players[0].paint, foyer.career.cups.paints[1].colour), 0,
                0.02);
    assert_true(seen->wishes.ready && ann->client->lobby.round == 1);
    assert_true(guest_was_told(ann, "good luck"));
    assert_news("Waiting for Ann");
    assert_int_equal(foyer.front.bays[1].staying.kind,
                     catalogue_car(foyer.front.catalogue, "jackal"));

    online_choose(WATCH_ITEM);
    assert_true(as_seen_by(ann)->party.spectates);
    foyer.memory.seats = seats_create(2, input_frame(foyer.input));
    online_choose(READY_ITEM);
    assert_true(!as_seen_by(ann)->party.spectates && seen->party.count == 2);

    foyer_keys("<");
    assert_true(as_seen_by(ann)->present);
    foyer_keys("<");
    online_run_for(ROUND_TRIP_S);
    assert_true(!seen->present && !foyer.client && front_current(&foyer.front) == FRONT_ONLINE);
}

static void a_call_to_race_is_answered_from_any_page_and_a_lost_server_is_named(void **state) {
    (void)state;
    ServerConfig config = meet_config("dash");
    type_address(&config);
    foyer_keys("!");
    wait_for_lobby();
    assert_news("The race starts in 0:30");
    online_choose(READY_ITEM);
    online_choose(GARAGE_ITEM);
    online_run_to(FRONT_LOBBY, CALL_JOINED);
    assert_int_equal(foyer.front.request, FRONT_ONLINE_RACE);

    server_stop(online_meet->server, "The server was stopped");
    meet_run_for(online_meet, ROUND_TRIP_S);
    client_update(foyer.client, foyer.client->now_s);
    foyer_reopen(false);
    online_run_for(0.1);
    assert_true(foyer.memory.call.step == CALL_CUT_OFF && !foyer.client);
    assert_contains(MENU->trouble.message, "The server was stopped");
    online_check_page();
    foyer_keys("<");
    assert_int_equal(front_current(&foyer.front), FRONT_ONLINE);
}

static void a_player_who_lacks_the_track_is_told_and_stays_in_the_lobby(void **state) {
    (void)state;
    ServerConfig config = meet_config("dash");
    foyer.career.library = (Library){0};
    type_address(&config);
    foyer_keys("!");
    wait_for_lobby();
    online_choose(READY_ITEM);
    online_run_for(2 * ROUND_TRIP_S);
    assert_true(foyer.front.request == FRONT_STAY && front_current(&foyer.front) == FRONT_LOBBY);
    assert_news("You sit this race out");
    assert_contains(foyer.client->lack.message, "\"dash\" is missing");
}

static void a_password_is_asked_for_and_a_wrong_one_can_be_mended(void **state) {
    (void)state;
    ServerConfig config = two_rounds();
    choices_set_text(config.password, "s3cret & more");
    type_address(&config);
    online_run_for(0.1);
    online_answer(0, "wrong");
    online_run_to(FRONT_CALLING, CALL_FAILED);
    assert_contains(MENU->trouble.message, "not the server's password");
    online_answer(0, "s3cret & more");
    wait_for_lobby();
}

static void quick_match_joins_what_is_open_or_says_that_nothing_is(void **state) {
    (void)state;
    foyer_keys(TO_BROWSER "!");
    online_run_to(FRONT_CALLING, CALL_FAILED);
    assert_contains(MENU->trouble.message, "No open server");

    ServerConfig config = two_rounds();
    online_meet = meet_open(&config);
    address_book_add(&MENU->book, address_text(server_address(online_meet->server)).text, "");
    foyer_keys("!");
    wait_for_lobby();
}

static void a_host_serves_its_choices_and_can_kick(void **state) {
    (void)state;
    choices_set_text(foyer.settings.online.bind, "127.0.0.1");
    choices_set_text(foyer.settings.online.directory, "127.0.0.1:0");
    choices_set_text(foyer.career.profile.race.track, "ring");
    foyer_keys(TO_BROWSER "d!ddrdldrdr");
    online_answer(HOST_NAME_ITEM, "Friday");
    online_answer(HOST_PASSWORD_ITEM, "word");
    online_answer(HOST_PORT_ITEM, "70000");
    assert_contains(MENU->refusal.message, "65535");
    foyer_keys("<");
    online_answer(HOST_PORT_ITEM, "0");
    online_choose(0);
    wait_for_lobby();

    const ServerConfig *config = &MENU->hosting;
    assert_true(config->ai == 6 && config->difficulty == DIFFICULTY_MEDIUM &&
                config->damage == DAMAGE_FULL && config->lobby_s == 0 && !config->directory[0]);
    const Welcome *welcome = &foyer.client->welcome;
    assert_string_equal(welcome->name, "Friday");
    assert_string_equal(welcome->rounds[0].track, "ring");
    assert_int_equal(welcome->rounds[0].laps, 4);
    assert_int_equal(welcome->round_count, foyer.front.catalogue->track_count - 1);
    assert_string_equal(foyer.memory.call.address_for_friends.text,
                        address_text(server_address(online_meet->server)).text);

    Guest *ann = meet_join(online_meet, (GuestDesc){"Ann", .waits = true, .password = "word"});
    as_seen_by(ann);
    online_choose(FIRST_PLAYER_ITEM + 1);
    online_check_page();
    foyer_keys("!");
    as_seen_by(ann);
    assert_int_equal(ann->client->state, CLIENT_JOINED);
    foyer_keys("!d!");
    as_seen_by(ann);
    assert_true(guest_was_told(ann, "You were kicked"));
}

static void the_command_line_outranks_the_profile_and_searches_nowhere(void **state) {
    (void)state;
    ServerConfig config = two_rounds();
    online_meet = meet_open(&config);
    Guest *ann = meet_join(online_meet, (GuestDesc){"Ann", .waits = true});
    foyer.memory.call = (ServerCall){
        .is_commanded = true, .is_always_ready = true, .players = 2, .name = "Bo", .car = "gecko"};
    choices_set_text(foyer.memory.call.address,
                     address_text(server_address(online_meet->server)).text);
    online_run_to(FRONT_CALLING, CALL_CONNECTING);
    assert_null(MENU->search.finder);
    wait_for_lobby();
    const LobbyMember *seen = as_seen_by(ann);
    assert_true(seen->wishes.ready && seen->party.count == 2);
    assert_string_equal(seen->party.players[1].name, "Bo (2)");
    assert_string_equal(seen->party.players[1].car, "gecko");
    assert_true(!PLAYER->name[0] && strcmp(PLAYER->car, "gecko") != 0);
}

static void sixteen_long_names_are_all_in_sight_in_any_window(void **state) {
    (void)state;
    join();
    for (int left = MAX_CARS - 1; left > 0; left -= MAX_PLAYERS) {
        meet_join(online_meet, (GuestDesc){LONG_NAME, int_min(left, MAX_PLAYERS), .waits = true});
    }
    online_run_for(ROUND_TRIP_S);
    assert_int_equal(foyer.gui.item_count, FIRST_PLAYER_ITEM + MAX_CARS);
    online_check_page();
    online_choose(VOTE_ITEM);
    online_check_page();
}

static int set_up_group(void **state) {
    meet_assets();
    return create_test_canvas(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ONLINE_TEST(the_others_see_what_is_chosen_in_the_lobby),
        ONLINE_TEST(a_call_to_race_is_answered_from_any_page_and_a_lost_server_is_named),
        ONLINE_TEST(a_player_who_lacks_the_track_is_told_and_stays_in_the_lobby),
        ONLINE_TEST(a_password_is_asked_for_and_a_wrong_one_can_be_mended),
        ONLINE_TEST(quick_match_joins_what_is_open_or_says_that_nothing_is),
        ONLINE_TEST(a_host_serves_its_choices_and_can_kick),
        ONLINE_TEST(the_command_line_outranks_the_profile_and_searches_nowhere),
        ONLINE_TEST(sixteen_long_names_are_all_in_sight_in_any_window),
    };
    return cmocka_run_group_tests(tests, set_up_group, destroy_test_canvas);
}
