/* link.h: one UDP socket and its connections, through ENet.
 *
 * A connection is known by a number below `most_peers`. The link does not judge silence: it waits
 * longer than any load takes, and its owner drops whoever has been quiet for too long. */
#pragma once

#include "core/file.h"
#include "net/address.h"

/* A datagram that starts with two of these is not ENet's, and belongs to no connection. */
#define LINK_STRAY_MARK 0xff

typedef struct Link Link;

typedef struct {
    Address bind;
    int most_peers;           /* with none, it is only for stray datagrams */
    int most_at_a_host;       /* of those; 0 for any number */
    size_t most_message_size; /* longer ones are never sent or taken in */

    /* Called from link_poll; or null. */
    void (*stray)(void *context, Address from, Bytes datagram);
    void *context;
} LinkDesc;

typedef enum {
    LINK_CONNECTED,
    LINK_MESSAGE,
    LINK_DISCONNECTED
} LinkEventKind;

typedef struct {
    LinkEventKind kind;
    int peer;
    Bytes message; /* lasts until the next poll */
} LinkEvent;

/* With their IP and UDP headers. */
typedef struct {
    uint64_t sent_bytes;
    uint64_t received_bytes;
} LinkTraffic;

/* Null on failure. Closing it tells each peer once, and does not wait. */
Link *link_open(Arena *arena, const LinkDesc *desc, Error *error);
void link_close(Link *link);

/* With the port that was picked, if none was asked for. */
Address link_address(const Link *link);

/* There must be room for it. LINK_CONNECTED follows if anything answers. */
int link_connect(Link *link, Address address);

/* False once there is nothing more. */
bool link_poll(Link *link, LinkEvent *out);

/* Until a datagram arrives, or for that long. */
void link_wait(const Link *link, double seconds);

/* Reliable messages arrive once and in order. The others may be lost, or overtake each other. */
void link_send(Link *link, int peer, Bytes message, bool reliable);
void link_send_stray(Link *link, Address to, Bytes datagram);
void link_flush(Link *link);

/* Ends a connection once what was sent has arrived. No more of its messages are taken in. */
void link_drop(Link *link, int peer);

/* Ends it at once, with no word to the peer and no event. */
void link_forget(Link *link, int peer);

/* The messages for it that are still to be sent or acknowledged. */
int link_backlog(const Link *link, int peer);

Address link_peer_address(const Link *link, int peer);
int link_ping_ms(const Link *link, int peer);
LinkTraffic link_traffic(Link *link);
