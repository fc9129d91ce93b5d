#include "net/link.h"

#include <enet/enet.h>

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <string.h>

enum {
    CHANNEL_RELIABLE,
    CHANNEL_UNRELIABLE,
    CHANNEL_COUNT
};

#define IP_AND_UDP_HEADER_SIZE 28
#define MS_PER_S 1000

#define PATIENCE_MS (180 * MS_PER_S)
#define PARTING_PATIENCE_MS (3 * MS_PER_S)

#define MOST_WAITING_MESSAGES 4
#define MOST_FRAGMENTS 256

/* ENet fails a poll for each datagram that is too long, and must be asked again for the next. */
#define MOST_FAILURES_IN_A_POLL 256

struct Link {
    LinkDesc desc;
    ENetHost *host;
    ENetPacket *last_packet;
    LinkTraffic traffic;
    int *backlogs; /* of each peer */
};

/* ENet's hook has no place for a pointer of ours. */
static _Thread_local Link *polled_link;

static size_t payload_size(const ENetProtocol *command) {
    switch (command->header.command & ENET_PROTOCOL_COMMAND_MASK) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        return ENET_NET_TO_HOST_16(command->sendReliable.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
        return ENET_NET_TO_HOST_16(command->sendUnreliable.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
        return ENET_NET_TO_HOST_16(command->sendUnsequenced.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT:
        return ENET_NET_TO_HOST_16(command->sendFragment.dataLength);
    default:
        return 0;
    }
}

/* ENet 1.3.17 sets 128 kB aside for each command that claims a million fragments, and does not
 * count that against any limit. */
static bool claims_too_many_fragments(Bytes datagram) {
    const uint8_t has_time = ENET_PROTOCOL_HEADER_FLAG_SENT_TIME >> CHAR_BIT;
    size_t at = datagram.size > 0 && datagram.data[0] & has_time
                    ? sizeof(ENetProtocolHeader)
                    : offsetof(ENetProtocolHeader, sentTime);
    while (at < datagram.size) {
        ENetProtocol command = {0};
        size_t left = datagram.size - at;
        memcpy(&command, datagram.data + at, left < sizeof command ? left : sizeof command);
        enet_uint8 kind = command.header.command & ENET_PROTOCOL_COMMAND_MASK;
        if (kind == ENET_PROTOCOL_COMMAND_NONE || kind >= ENET_PROTOCOL_COMMAND_COUNT) {
            return false;
        }
        if ((kind == ENET_PROTOCOL_COMMAND_SEND_FRAGMENT ||
             kind == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT) &&
            ENET_NET_TO_HOST_32(command.sendFragment.fragmentCount) > MOST_FRAGMENTS) {
            return true;
        }
        at += enet_protocol_command_size(kind) + payload_size(&command);
    }
    return false;
}

/* Gives whether ENet is to leave the datagram alone. */
static int intercept(ENetHost *host, ENetEvent *event) {
    (void)event;
    Bytes datagram = {host->receivedData, host->receivedDataLength};
    bool is_stray = datagram.size >= 2 && datagram.data[0] == LINK_STRAY_MARK &&
                    datagram.data[1] == LINK_STRAY_MARK;
    const LinkDesc *desc = &polled_link->desc;
    if (is_stray && desc->stray) {
        Address from = {host->receivedAddress.host, host->receivedAddress.port};
        desc->stray(desc->context, from, datagram);
    }
    return is_stray || desc->most_peers == 0 || claims_too_many_fragments(datagram);
}

Link *link_open(Arena *arena, const LinkDesc *desc, Error *error) {
    ENetAddress bind = {desc->bind.host, desc->bind.port};
    size_t peers = desc->most_peers > 0 ? (size_t)desc->most_peers : 1;
    ENetHost *host =
        enet_initialize() == 0 ? enet_host_create(&bind, peers, CHANNEL_COUNT, 0, 0) : NULL;
    if (!host) {
        error_set(error, "cannot listen on %s: %s; try another address or port",
                  address_text(desc->bind).text, strerror(errno));
        enet_deinitialize();
        return NULL;
    }
    host->intercept = intercept;
    host->maximumPacketSize = desc->most_message_size;
    host->maximumWaitingData = desc->most_message_size * MOST_WAITING_MESSAGES;

    if (desc->most_at_a_host > 0) {
        host->duplicatePeers = (size_t)desc->most_at_a_host;
    }

    Link *link = ARENA_NEW(arena, Link);
    *link = (Link){.desc = *desc, .host = host, .backlogs = ARENA_ARRAY(arena, int, peers)};
    return link;
}

void link_close(Link *link) {
    enet_host_flush(link->host);
    for (size_t i = 0; i < link->host->peerCount; i++) {
        enet_peer_disconnect_now(&link->host->peers[i], 0);
    }
    enet_packet_destroy(link->last_packet);
    enet_host_destroy(link->host);
    enet_deinitialize();
}

Address link_address(const Link *link) {
    return (Address){link->host->address.host, link->host->address.port};
}

int link_connect(Link *link, Address address) {
    ENetPeer *peer =
        enet_host_connect(link->host, &(ENetAddress){address.host, address.port}, CHANNEL_COUNT, 0);
    assert(peer);
    return (int)(peer - link->host->peers);
}

/* ENet's throttle takes jitter for congestion, and would throw snapshots and inputs away. */
static void settle_in(ENetPeer *peer) {
    enet_peer_timeout(peer, 0, PATIENCE_MS, PATIENCE_MS);
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
}

bool link_poll(Link *link, LinkEvent *out) {
    enet_packet_destroy(link->last_packet);
    link->last_packet = NULL;
    polled_link = link;

    ENetEvent event;
    int result = -1;
    for (int i = 0; i < MOST_FAILURES_IN_A_POLL && result < 0; i++) {
        result = enet_host_service(link->host, &event, 0);
    }
    if (result <= 0) {
        return false;
    }
    *out = (LinkEvent){LINK_DISCONNECTED, .peer = (int)(event.peer - link->host->peers)};
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
        out->kind = LINK_CONNECTED;
        settle_in(event.peer);
    } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
        out->kind = LINK_MESSAGE;
        out->message = (Bytes){event.packet->data, event.packet->dataLength};
        link->last_packet = event.packet;
    }
    return true;
}

void link_wait(const Link *link, double seconds) {
    enet_uint32 wanted = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    enet_socket_wait(link->host->socket, &wanted, (enet_uint32)ceil(fmax(seconds, 0) * MS_PER_S));
}

static void shorten_backlog(ENetPacket *packet) {
    --*(int *)packet->userData;
}

void link_send(Link *link, int peer, Bytes message, bool reliable) {
    enet_uint32 flags = reliable
                            ? ENET_PACKET_FLAG_RELIABLE
                            : ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT;
    ENetPacket *packet = enet_packet_create(message.data, message.size, flags);
    enet_uint8 channel = reliable ? CHANNEL_RELIABLE : CHANNEL_UNRELIABLE;
    if (!packet) {
        return;
    }
    packet->userData = &link->backlogs[peer];
    packet->freeCallback = shorten_backlog;
    link->backlogs[peer]++;
    if (enet_peer_send(&link->host->peers[peer], channel, packet) != 0) {
        enet_packet_destroy(packet);
    }
}

void link_send_stray(Link *link, Address to, Bytes datagram) {
    ENetBuffer buffer = {.data = datagram.data, .dataLength = datagram.size};
    enet_socket_send(link->host->socket, &(ENetAddress){to.host, to.port}, &buffer, 1);
}

void link_flush(Link *link) {
    enet_host_flush(link->host);
}

void link_drop(Link *link, int peer) {
    enet_peer_timeout(&link->host->peers[peer], 0, PARTING_PATIENCE_MS, PARTING_PATIENCE_MS);
    enet_peer_disconnect_later(&link->host->peers[peer], 0);
}

void link_forget(Link *link, int peer) {
    enet_peer_reset(&link->host->peers[peer]);
}

int link_backlog(const Link *link, int peer) {
    return link->backlogs[peer];
}

Address link_peer_address(const Link *link, int peer) {
    ENetAddress address = link->host->peers[peer].address;
    return (Address){address.host, address.port};
}

int link_ping_ms(const Link *link, int peer) {
    return (int)link->host->peers[peer].roundTripTime;
}

/* ENet's own totals have only 32 bits, and are for their reader to empty. */
LinkTraffic link_traffic(Link *link) {
    ENetHost *host = link->host;
    link->traffic.sent_bytes +=
        host->totalSentData + (uint64_t)host->totalSentPackets * IP_AND_UDP_HEADER_SIZE;
    link->traffic.received_bytes +=
        host->totalReceivedData + (uint64_t)host->totalReceivedPackets * IP_AND_UDP_HEADER_SIZE;
    host->totalSentData = host->totalSentPackets = 0;
    host->totalReceivedData = host->totalReceivedPackets = 0;
    return link->traffic;
}
