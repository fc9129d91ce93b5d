#include "bad_link.h"

#include "support/testing.h"

#include <enet/enet.h>

#define HEADERS_SIZE 28

void bad_link_open(BadLink *link, Address server, LinkQuality quality, int seed) {
    ENetAddress own = {0};
    link->socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    assert_int_equal(enet_address_set_host_ip(&own, "127.0.0.1"), 0);
    assert_int_equal(enet_socket_bind(link->socket, &own), 0);
    assert_int_equal(enet_socket_get_address(link->socket, &own), 0);
    enet_socket_set_option(link->socket, ENET_SOCKOPT_NONBLOCK, 1);
    link->own = (Address){own.host, own.port};
    link->server = server;
    link->quality = quality;
    link->random = random_seeded((uint64_t)seed, 0);
    link->held_count = 0;
    link->up_bytes = link->down_bytes = 0;
}

void bad_link_close(BadLink *link) {
    enet_socket_destroy(link->socket);
}

static bool take_in(BadLink *link, double now_s) {
    assert_true(link->held_count < BAD_LINK_MOST_DATAGRAMS);
    HeldDatagram *datagram = &link->held[link->held_count];
    ENetAddress sender;
    ENetBuffer room = {.data = datagram->bytes, .dataLength = sizeof datagram->bytes};
    int size = enet_socket_receive(link->socket, &sender, &room, 1);
    if (size <= 0) {
        return false;
    }
    Address from = {sender.host, sender.port};
    bool is_down = address_equal(from, link->server);
    link->client = is_down ? link->client : from;
    *(is_down ? &link->down_bytes : &link->up_bytes) += size + HEADERS_SIZE;

    const LinkQuality *quality = &link->quality;
    datagram->size = (size_t)size;
    datagram->to = is_down ? link->client : link->server;
    datagram->due_s = now_s + quality->round_trip_s / 2 +
                      random_between(&link->random, -quality->jitter_s, quality->jitter_s);
    link->held_count += random_between(&link->random, 0, 1) >= quality->loss && quality->loss < 1;
    return true;
}

void bad_link_pass(BadLink *link, double now_s) {
    while (take_in(link, now_s)) {
    }
    int kept = 0;
    for (HeldDatagram *datagram = link->held; datagram < link->held + link->held_count;
         datagram++) {
        if (datagram->due_s <= now_s) {
            ENetBuffer bytes = {.data = datagram->bytes, .dataLength = datagram->size};
            enet_socket_send(link->socket, &(ENetAddress){datagram->to.host, datagram->to.port},
                             &bytes, 1);
        } else if (&link->held[kept++] != datagram) {
            link->held[kept - 1] = *datagram;
        }
    }
    link->held_count = kept;
}
