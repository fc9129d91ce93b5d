#include "fuzz/mock_link.h"

#include <assert.h>
#include <string.h>

#define MOST_LINK_PEERS 64
#define MOST_DATAGRAM_SIZE 1400
#define PEERS_AT_A_HOST 2

struct Link {
    LinkDesc desc;
    bool connected[MOST_LINK_PEERS];
    bool has_event;
    LinkEvent event;
    uint8_t stray[MOST_DATAGRAM_SIZE];
    size_t stray_size;
};

static Link only;

void mock_link_deliver(LinkEvent event) {
    only.event = event;
    only.has_event = true;
    only.connected[event.peer] = event.kind != LINK_DISCONNECTED;
}

void mock_link_deliver_stray(Address from, Bytes datagram) {
    only.stray_size = 0;
    only.desc.stray(only.desc.context, from, datagram);
    /* Or a forged sender could be flooded with answers. */
    assert(only.stray_size <= datagram.size);
}

Bytes mock_link_last_stray(void) {
    return (Bytes){only.stray, only.stray_size};
}

bool mock_link_is_connected(int peer) {
    return only.connected[peer];
}

Link *link_open(Arena *arena, const LinkDesc *desc, Error *error) {
    (void)arena, (void)error;
    assert(desc->most_peers <= MOST_LINK_PEERS);
    only = (Link){.desc = *desc};
    return &only;
}

void link_close(Link *link) {
    (void)link;
}

Address link_address(const Link *link) {
    return link->desc.bind;
}

int link_connect(Link *link, Address address) {
    (void)link, (void)address;
    return 0;
}

bool link_poll(Link *link, LinkEvent *out) {
    bool had = link->has_event;
    *out = link->event;
    link->has_event = false;
    return had;
}

void link_wait(const Link *link, double seconds) {
    (void)link, (void)seconds;
}

void link_send(Link *link, int peer, Bytes message, bool reliable) {
    (void)reliable;
    assert(peer >= 0 && peer < link->desc.most_peers);
    assert(message.size <= link->desc.most_message_size);
}

void link_send_stray(Link *link, Address to, Bytes datagram) {
    (void)to;
    assert(datagram.size <= sizeof link->stray);
    memcpy(link->stray, datagram.data, datagram.size);
    link->stray_size = datagram.size;
}

void link_flush(Link *link) {
    (void)link;
}

void link_drop(Link *link, int peer) {
    (void)link, (void)peer;
}

void link_forget(Link *link, int peer) {
    link->connected[peer] = false;
}

int link_backlog(const Link *link, int peer) {
    (void)link, (void)peer;
    return 0;
}

Address link_peer_address(const Link *link, int peer) {
    (void)link;
    return (Address){(uint32_t)(1 + peer / PEERS_AT_A_HOST), (uint16_t)(1 + peer)};
}

int link_ping_ms(const Link *link, int peer) {
    (void)link;
    return peer;
}

LinkTraffic link_traffic(Link *link) {
    (void)link;
    return (LinkTraffic){0};
}
