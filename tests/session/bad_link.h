/* bad_link.h: stands between one client and a server on loopback, and delays and loses datagrams.
 */
#pragma once

#include "core/random.h"
#include "net/address.h"

#include <stddef.h>

#define BAD_LINK_MOST_DATAGRAMS 512
#define BAD_LINK_DATAGRAM_SIZE 1500

/* Each way takes half of the round trip, give or take all of the jitter, and has all of the loss.
 */
typedef struct {
    float round_trip_s;
    float jitter_s;
    float loss;
} LinkQuality;

typedef struct {
    double due_s;
    Address to;
    size_t size;
    uint8_t bytes[BAD_LINK_DATAGRAM_SIZE];
} HeldDatagram;

typedef struct {
    LinkQuality quality;
    int socket;
    Address own; /* which the client connects to */
    Address server;
    Address client;
    Random random;
    HeldDatagram held[BAD_LINK_MOST_DATAGRAMS];
    int held_count;
    long up_bytes; /* as they were sent, with IP and UDP headers */
    long down_bytes;
} BadLink;

void bad_link_open(BadLink *link, Address server, LinkQuality quality, int seed);
void bad_link_close(BadLink *link);
void bad_link_pass(BadLink *link, double now_s);
