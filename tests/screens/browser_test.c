#include "screens/online_foyer.h"
#include "support/test_canvas.h"
#include "support/testing.h"

#include "net/finding/directory.h"
#include "screens/front/choices.h"
#include "screens/front/online/online_pages.h"

#include <string.h>

#define MOST_PRETENDERS 24
#define LONG_NAME "砂漠を駆ける最速のオフロードレーサー達へ"
#define FAVOURITE_ITEM 3

/* It answers for a server, on loopback. */
typedef struct {
    Beacon beacon;
    ServerStatus status;
    bool is_silent;
    int questions;
} Pretender;

static Pretender pretenders[MOST_PRETENDERS];
static int pretender_count;
static Directory *directory;

static OnlineMenu *const MENU = &foyer.front.online;
static const Search *const SEARCH = &foyer.front.online.search;

static Address loopback(void) {
    Address address;
    Error error;
    assert_succeeds(address_parse("127.0.0.1", 0, &address, &error), &error);
    return address;
}

static void answer(void *context, Address from, Bytes datagram) {
    Pretender *pretender = context;
    pretender->questions++;
    if (!pretender->is_silent) {
        beacon_answer(&pretender->beacon, from, datagram, &pretender->status);
    }
}

static Pretender *pretend(const char *name, int players) {
    Pretender *pretender = &pretenders[pretender_count++];
    *pretender = (Pretender){
        .status = {PROTOCOL_VERSION, .track = "gorge", .players = players, .free_seats = 4}};
    snprintf(pretender->status.name, ONLINE_NAME_SIZE, "%s", name);
    Error error;
    LinkDesc desc = {loopback(), .stray = answer, .context = pretender};
    pretender->beacon.link = link_open(test_arena(), &desc, &error);
    assert_succeeds(pretender->beacon.link != NULL, &error);
    return pretender;
}

static AddressText address_of(const Pretender *pretender) {
    return address_text(link_address(pretender->beacon.link));
}

static void run(int frames) {
    for (int frame = 0; frame < frames; frame++) {
        for (int i = 0; i < pretender_count; i++) {
            beacon_update(&pretenders[i].beacon, 0);
            link_poll(pretenders[i].beacon.link, &(LinkEvent){0});
        }
        if (directory) {
            directory_update(directory, 1);
        }
        online_run_for(0);
    }
}

/* Lists the pretenders in it, and gives its address. */
static AddressText open_directory(void) {
    Error error;
    directory = directory_open(test_arena(), loopback(), &error);
    assert_succeeds(directory != NULL, &error);
    for (int i = 0; i < pretender_count; i++) {
        pretenders[i].beacon.directory = link_address(directory_link(directory));
        pretenders[i].beacon.rest_s = 0;
    }
    run(4);
    assert_int_equal(directory_count(directory), pretender_count);
    return address_text(link_address(directory_link(directory)));
}

static void browse_directory(void) {
    choices_set_text(foyer.settings.online.directory, open_directory().text);
    foyer_keys(TO_BROWSER);
    run(6);
}

static int tear_down(void **state) {
    for (; pretender_count > 0; pretender_count--) {
        link_close(pretenders[pretender_count - 1].beacon.link);
    }
    if (directory) {
        directory_close(directory);
    }
    directory = NULL;
    return online_foyer_tear_down(state);
}

static void assert_listed(const char *names) {
    char listed[FIELD_TEXT_SIZE] = "";
    for (int i = 0; i < SEARCH->count; i++) {
        SDL_strlcat(listed, SEARCH->rows[i].name, sizeof listed);
    }
    assert_string_equal(listed, names);
}

static void nothing_is_asked_until_the_browser_is_opened(void **state) {
    (void)state;
    Pretender *server = pretend("A", 0);
    choices_set_text(foyer.settings.online.directory, open_directory().text);
    server->questions = 0;
    foyer_keys("!<");
    run(10);
    assert_true(server->questions == 0 && !SEARCH->finder);

    foyer_keys(TO_BROWSER);
    run(6);
    assert_listed("A");
    assert_false(SEARCH->finder->searches_lan);
    foyer_keys("<");
    run(1);
    assert_null(SEARCH->finder);

    foyer_keys("!");
    PageTrial trial = foyer_trial();
    page_choose(&trial, LAN_ITEM); /* no frame follows, so nothing is broadcast */
    assert_true(foyer.settings.online.lan);
}

static void a_directory_is_set_in_the_game_and_its_servers_are_sorted_and_filtered(void **state) {
    (void)state;
    pretend("b", 1);
    pretend("C", 5);
    pretend("A", 9)->status.version = PROTOCOL_VERSION + 1;
    strcpy(pretend("D", 0)->status.track, "ab-sprint");
    AddressText address = open_directory();
    foyer_keys(TO_BROWSER);
    online_answer(DIRECTORY_ITEM, address.text);
    assert_string_equal(foyer.settings.online.directory, address.text);
    run(6);
    online_choose(SORT_ITEM);
    assert_listed("CbDA");
    assert_string_equal(server_row_state(&SEARCH->rows[3]), "Other version");
    assert_int_equal(SEARCH->player_count, 15);
    online_choose(SORT_ITEM);
    assert_listed("bCDA");
    online_answer(FIND_ITEM, "SPRI");
    run(1);
    assert_listed("D");
}

static void a_directory_that_is_silent_or_no_address_is_named(void **state) {
    (void)state;
    choices_set_text(foyer.settings.online.directory, address_of(pretend("", 0)).text);
    foyer_keys(TO_BROWSER);
    online_run_for(3);
    assert_contains(SEARCH->trouble.message, "does not answer");
    online_answer(DIRECTORY_ITEM, "127.0.0.1:99999");
    online_run_for(0.1);
    assert_contains(SEARCH->trouble.message, "the port");
}

static void a_favourite_outlasts_a_restart_and_is_listed_first_even_when_silent(void **state) {
    (void)state;
    pretend("A", 0);
    Pretender *liked = pretend("Z", 0);
    browse_directory();
    online_answer(ADDRESS_ITEM, address_of(liked).text);
    run(3);
    online_choose(FAVOURITE_ITEM);
    foyer_keys("<");
    run(3);
    assert_listed("ZA");

    liked->is_silent = true;
    foyer_reopen(true);
    foyer_keys(TO_BROWSER);
    run(6);
    online_run_for(3);
    assert_listed("ZA");
    assert_int_equal(SEARCH->rows[0].state, ROW_SILENT);
    online_choose(FIRST_SERVER_ITEM);
    online_choose(FAVOURITE_ITEM);
    foyer_reopen(true);
    foyer_keys(TO_BROWSER);
    run(6);
    assert_listed("A");
    assert_string_equal(MENU->book.last_address, address_of(liked).text);
}

static void the_first_address_book_still_opens_and_a_damaged_one_is_named(void **state) {
    (void)state;
    static AddressBook book;
    Error error;
    assert_succeeds(
        address_book_load(asset_path("../tests/career/version_1/online.json"), &book, &error),
        &error);
    assert_true(book.count == 2 && book.host_port == 24781 && book.host_listed);
    assert_string_equal(book.favourites[1].name, "砂漠");

    const char *path = career_path(&foyer.career, test_arena(), ADDRESS_BOOK_FILE);
    const char *text = "{\"version\": 1, \"favourites\": [{\"name\": \"x\"}]}";
    assert_succeeds(folder_create(foyer.career.folder, &error), &error);
    assert_succeeds(file_write(path, text, strlen(text), &error), &error);
    foyer_keys(TO_BROWSER);
    run(1);
    assert_contains(MENU->complaint.message, "address");
    assert_true(MENU->book.count == 0 && MENU->book.host_port == GAME_PORT);
}

static void an_address_can_be_pasted(void **state) {
    (void)state;
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_VIDEO), 0);
    SDL_SetClipboardText(" 127.0.0.1:5\r\n");
    foyer_keys(TO_BROWSER);
    online_choose(ADDRESS_ITEM);
    SDL_Event event = {.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_V, SDLK_v, .mod = KMOD_LCTRL}}};
    assert_int_equal(SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0), 1);
    foyer_frame();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    assert_string_equal(foyer.front.name.text, "127.0.0.1:5");
}

static const char *focused_name(void) {
    return SEARCH->rows[MENU->servers.first + foyer.gui.focus - FIRST_SERVER_ITEM].name;
}

static void the_focus_stays_on_its_server_as_others_answer(void **state) {
    (void)state;
    Pretender *late = pretend("A", 9);
    pretend("B", 2);
    pretend("C", 1);
    choices_set_text(foyer.settings.online.directory, open_directory().text);
    late->is_silent = true;
    MENU->order = ORDER_PLAYERS;
    foyer_keys(TO_BROWSER);
    run(6);
    foyer_keys("rd");
    assert_string_equal(focused_name(), "C");
    late->is_silent = false;
    run(60);
    assert_listed("ABC");
    assert_string_equal(focused_name(), "C");
}

static void a_thousand_rows_are_reached_by_a_wheel_by_pages_and_by_the_bar(void **state) {
    (void)state;
    const int count = 1000;
    foyer_keys(TO_BROWSER);
    run(1);
    Finder *finder = SEARCH->finder;
    for (; finder->count < count; finder->count++) {
        FoundServer *server = &finder->servers[finder->count];
        *server =
            (FoundServer){loopback(), .asking.answered = true, .ping_ms = count - finder->count,
                          .status.version = PROTOCOL_VERSION};
        snprintf(server->status.name, ONLINE_NAME_SIZE, "%d", server->ping_ms);
    }
    run(1);
    PageTrial trial = foyer_trial();
    for (int i = 0; i < FIRST_SERVER_ITEM + 29; i++) {
        page_tap(&trial, GUI_NEXT);
    }
    assert_string_equal(focused_name(), "30");
    int shown = foyer.gui.item_count - FIRST_SERVER_ITEM;
    page_tap(&trial, GUI_RIGHT);
    assert_string_equal(focused_name(), arena_printf(test_arena(), "%d", 30 + shown));

    Rect row = gui_px(&foyer.gui, foyer.gui.items[foyer.gui.focus]);
    page_send(&trial, (GuiEvent){GUI_PRESS, v2(rect_right(row) + 14, row.y)});
    page_send(&trial, (GuiEvent){GUI_POINT, v2(0, foyer.gui.window.height)});
    page_tap(&trial, GUI_RELEASE);
    assert_string_equal(focused_name(), "1000");
    page_tap(&trial, GUI_BACK);
    assert_true(foyer.gui.focus == 0 && front_current(&foyer.front) == FRONT_ONLINE);
}

static void every_page_on_the_way_to_a_server_fits_and_works_with_each_device(void **state) {
    (void)state;
    pretend(LONG_NAME, MAX_CARS)->status.locked = true;
    pretend("Newer", 0)->status.version = PROTOCOL_VERSION + 1;
    browse_directory();
    online_check_page();
    online_choose(FIRST_SERVER_ITEM);
    online_check_page();
    foyer_keys("!");
    assert_int_equal(MENU->question, ASKING_PASSWORD);
    foyer_keys("!");
    online_run_to(FRONT_CALLING, CALL_CONNECTING);
    online_check_page();
    foyer_keys("<<<");
    run(2);
    assert_null(foyer.client);
    online_choose(HOST_ITEM);
    online_check_page();
}

#define BROWSER_TEST(name) cmocka_unit_test_setup_teardown(name, foyer_set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        BROWSER_TEST(nothing_is_asked_until_the_browser_is_opened),
        BROWSER_TEST(a_directory_is_set_in_the_game_and_its_servers_are_sorted_and_filtered),
        BROWSER_TEST(a_directory_that_is_silent_or_no_address_is_named),
        BROWSER_TEST(a_favourite_outlasts_a_restart_and_is_listed_first_even_when_silent),
        BROWSER_TEST(the_first_address_book_still_opens_and_a_damaged_one_is_named),
        BROWSER_TEST(an_address_can_be_pasted),
        BROWSER_TEST(the_focus_stays_on_its_server_as_others_answer),
        BROWSER_TEST(a_thousand_rows_are_reached_by_a_wheel_by_pages_and_by_the_bar),
        BROWSER_TEST(every_page_on_the_way_to_a_server_fits_and_works_with_each_device),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
