/* beacon.h: what a server does to be found. With no directory, it speaks only when it is asked. */
#pragma once

#include "net/finding/query.h"

#define HEARTBEAT_S 20.0f

/* Give it a link and, if there is one, a directory; leave the rest zero. */
typedef struct {
    Link *link;
    Address directory;
    uint64_t cookie;
    float rest_s; /* until the next heartbeat */
} Beacon;

/* For each stray datagram. */
void beacon_answer(Beacon *beacon, Address from, Bytes datagram, const ServerStatus *status);

void beacon_update(Beacon *beacon, float step_s);
void beacon_sign_off(Beacon *beacon);
