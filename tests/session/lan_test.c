/* What may leave loopback. It runs in a network namespace of its own, which has nothing else, and
 * is skipped where the system allows none. */

#define _GNU_SOURCE // NOLINT: for unshare

#include "meet.h"
#include "net/finding/finder.h"
#include "support/testing.h"

#include <fcntl.h>
#include <net/if.h>
#include <net/route.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static bool is_alone;

/* Everything is routed to its one device, so whatever is sent anywhere is counted. */
static bool enter_namespace(void) {
    if (unshare(CLONE_NEWNET) != 0 && unshare(CLONE_NEWUSER | CLONE_NEWNET) != 0) {
        return false;
    }
    int handle = socket(AF_INET, SOCK_DGRAM, 0);
    struct ifreq device = {.ifr_name = "lo", .ifr_flags = IFF_UP | IFF_LOOPBACK};
    struct rtentry route = {.rt_dst.sa_family = AF_INET,
                            .rt_genmask.sa_family = AF_INET,
                            .rt_flags = RTF_UP,
                            .rt_dev = "lo"};
    bool ready = ioctl(handle, SIOCSIFFLAGS, &device) == 0 && ioctl(handle, SIOCADDRT, &route) == 0;
    close(handle);
    return ready;
}

static long packets_sent(void) {
    char text[4096] = "";
    int file = open("/proc/self/net/dev", O_RDONLY);
    assert_true(read(file, text, sizeof text - 1) > 0);
    close(file);
    char *counts = strstr(text, "lo:");
    assert_non_null(counts);
    strtol(counts + strlen("lo:"), &counts, 10); /* past the bytes */
    return strtol(counts, NULL, 10);
}

static long packets_in_a_minute(const char *directory) {
    ServerConfig config = meet_config("dash");
    snprintf(config.bind, sizeof config.bind, "0.0.0.0");
    snprintf(config.directory, sizeof config.directory, "%s", directory);
    config.min_players = 0;
    config.lobby_s = 20;
    long before = packets_sent();
    Meet *meet = meet_open(&config);
    meet_run_for(meet, 60);
    assert_true(meet->result_count > 0);
    server_stop(meet->server, "");
    meet_close(meet);
    return packets_sent() - before;
}

static void with_no_directory_set_a_server_contacts_nothing(void **state) {
    (void)state;
    if (!is_alone) {
        skip();
    }
    assert_int_equal(packets_in_a_minute(""), 0);
    assert_true(packets_in_a_minute("127.0.0.1") > 0);
}

static void a_server_on_the_local_network_is_found_with_no_address(void **state) {
    (void)state;
    if (!is_alone) {
        skip();
    }
    ServerConfig config = meet_config("ring");
    snprintf(config.bind, sizeof config.bind, "0.0.0.0");
    snprintf(config.name, sizeof config.name, "Down the hall");
    snprintf(config.password, sizeof config.password, "word");
    config.port = GAME_PORT + 2;
    Meet *meet = meet_open(&config);
    Finder *finder = finder_open(test_arena(), &(Error){0});
    finder_search_lan(finder);
    while (finder_is_busy(finder)) {
        finder_update(finder, meet->now_s);
        meet_step(meet);
    }
    assert_int_equal(finder->count, 1);
    assert_int_equal(finder->servers[0].sources, SOURCE_LAN);
    assert_int_equal(finder->servers[0].address.port, config.port);
    assert_string_equal(finder->servers[0].status.name, "Down the hall");
    assert_string_equal(finder->servers[0].status.track, "ring");
    assert_true(finder->servers[0].status.locked);
    finder_close(finder);
    meet_close(meet);
}

int main(void) {
    is_alone = enter_namespace();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_directory_set_a_server_contacts_nothing),
        cmocka_unit_test(a_server_on_the_local_network_is_found_with_no_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
