/* Directories, beacons and finders, on loopback, by a clock that the test runs. */

#include "core/clock.h"
#include "net/finding/directory.h"
#include "net/finding/finder.h"
#include "support/testing.h"

#include <string.h>

/* With the standard three, the directory and the finder, it is under the usual limit of files. */
#define SERVER_COUNT 1000
#define FRAME_S (1.0 / 60)

typedef struct {
    Beacon beacon;
    ServerStatus status;
    bool silent;
} Pretender;

static struct {
    Arena arena;
    double now_s;
    Directory *directory;
    Pretender servers[SERVER_COUNT];
    int server_count;
    Finder *finder;
    size_t heard_size;
} world;

static Address loopback(void) {
    Address address;
    assert_true(address_parse("127.0.0.1", 0, &address, &(Error){0}));
    return address;
}

static Address directory_address(void) {
    return link_address(directory_link(world.directory));
}

static void answer(void *context, Address from, Bytes datagram) {
    Pretender *server = context;
    beacon_answer(&server->beacon, from, datagram, &server->status);
}

static Pretender *add_server(ServerStatus status) {
    Error error;
    Pretender *server = &world.servers[world.server_count++];
    LinkDesc desc = {loopback(), .stray = answer, .context = server};
    *server =
        (Pretender){{link_open(&world.arena, &desc, &error), .directory = directory_address()},
                    .status = status};
    assert_succeeds(server->beacon.link != NULL, &error);
    return server;
}

static int open_world(void **state) {
    (void)state;
    memset(&world, 0, sizeof world);
    world.directory = directory_open(&world.arena, loopback(), &(Error){0});
    world.finder = finder_open(&world.arena, &(Error){0});
    return !world.directory || !world.finder;
}

static int close_world(void **state) {
    (void)state;
    for (int i = 0; i < world.server_count; i++) {
        link_close(world.servers[i].beacon.link);
    }
    finder_close(world.finder);
    directory_close(world.directory);
    arena_free(&world.arena);
    return 0;
}

static void step(double step_s) {
    world.now_s += step_s;
    for (int i = 0; i < world.server_count; i++) {
        if (!world.servers[i].silent) {
            link_poll(world.servers[i].beacon.link, &(LinkEvent){0});
            beacon_update(&world.servers[i].beacon, (float)step_s);
        }
        if (i % 100 == 0) {
            directory_update(world.directory, world.now_s);
        }
    }
    directory_update(world.directory, world.now_s);
    finder_update(world.finder, world.now_s);
}

static double browse(void) {
    finder_close(world.finder);
    world.finder = finder_open(&world.arena, &(Error){0});
    finder_ask_directory(world.finder, directory_address());
    double began_s = world.now_s;
    while (finder_is_busy(world.finder)) {
        step(FRAME_S);
    }
    return world.now_s - began_s;
}

static void a_thousand_servers_are_listed_in_a_second_and_a_silent_one_is_dropped(void **state) {
    (void)state;
    for (int i = 0; i < SERVER_COUNT; i++) {
        Pretender *server = add_server((ServerStatus){.version = PROTOCOL_VERSION});
        snprintf(server->status.name, ONLINE_NAME_SIZE, "%d",
                 link_address(server->beacon.link).port);
    }
    step(1);
    step(1);
    double began_s = clock_wall_s();
    double listing_s = browse();
    print_message("%.2f s of frames, which took %.2f s to run\n", listing_s,
                  clock_wall_s() - began_s);
    assert_between(listing_s, 0, 1);
    assert_int_equal(world.finder->count, SERVER_COUNT);
    for (const FoundServer *found = world.finder->servers;
         found < world.finder->servers + SERVER_COUNT; found++) {
        char port[ONLINE_NAME_SIZE];
        snprintf(port, sizeof port, "%d", found->address.port);
        assert_string_equal(found->status.name, port);
    }

    world.servers[7].silent = true;
    beacon_sign_off(&world.servers[8].beacon);
    step(2);
    assert_int_equal(directory_count(world.directory), SERVER_COUNT - 1);
    for (int i = 0; i < 14; i++) {
        step(5);
    }
    browse();
    assert_int_equal(world.finder->count, SERVER_COUNT - 2);
    for (int i = 0; i < world.finder->count; i++) {
        assert_true(world.finder->servers[i].asking.answered);
    }
}

static void note_size(void *context, Address from, Bytes datagram) {
    (void)context, (void)from;
    world.heard_size += datagram.size;
}

static void no_answer_is_larger_than_its_question(void **state) {
    (void)state;
    ServerStatus longest = {0};
    memset(longest.name, 'n', sizeof longest.name - 1);
    memset(longest.track, 't', sizeof longest.track - 1);
    for (int i = 0; i < QUERY_PAGE_ADDRESSES; i++) {
        add_server(longest);
    }
    step(1);
    step(1);
    Address targets[] = {directory_address(), link_address(world.servers[0].beacon.link)};
    Link *asker = link_open(&world.arena, &(LinkDesc){loopback(), .stray = note_size}, &(Error){0});
    int answers = 0;
    for (int kind = 0; kind <= QUERY_PAGE + 1; kind++) {
        uint8_t question[1300] = {LINK_STRAY_MARK, LINK_STRAY_MARK, (uint8_t)kind};
        for (size_t size = 2; size < sizeof question; size++) {
            link_send_stray(asker, targets[0], (Bytes){question, size});
            link_send_stray(asker, targets[1], (Bytes){question, size});
            directory_update(world.directory, world.now_s);
            link_poll(world.servers[0].beacon.link, &(LinkEvent){0});
            world.heard_size = 0;
            link_poll(asker, &(LinkEvent){0});
            assert_true(world.heard_size <= size);
            answers += world.heard_size > 0;
        }
    }
    assert_int_equal(answers, (1300 - 160) + 1 + (1300 - 1200));
    assert_int_equal(directory_count(world.directory), QUERY_PAGE_ADDRESSES);
    link_close(asker);
}

static void quick_match_takes_an_open_server_with_room_and_company(void **state) {
    (void)state;
    const int ours = PROTOCOL_VERSION;
    add_server((ServerStatus){ours + 1, "newer", .players = 9, .free_seats = 7});
    add_server((ServerStatus){ours, "locked", .players = 9, .free_seats = 7, .locked = true});
    add_server((ServerStatus){ours, "tight", .players = 15, .free_seats = 1});
    add_server((ServerStatus){ours, "empty", .free_seats = 16});
    add_server((ServerStatus){ours, "lively", .players = 3, .free_seats = 3});
    step(1);
    step(1);
    browse();
    assert_string_equal(finder_quick_match(world.finder, 1)->status.name, "tight");
    assert_string_equal(finder_quick_match(world.finder, 2)->status.name, "lively");
    assert_string_equal(finder_quick_match(world.finder, 4)->status.name, "empty");
    assert_null(finder_quick_match(world.finder, 17));
}

int main(void) {
#define TEST(name) cmocka_unit_test_setup_teardown(name, open_world, close_world)
    const struct CMUnitTest tests[] = {
        TEST(a_thousand_servers_are_listed_in_a_second_and_a_silent_one_is_dropped),
        TEST(no_answer_is_larger_than_its_question),
        TEST(quick_match_takes_an_open_server_with_room_and_company),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
