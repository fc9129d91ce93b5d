/* address.h: where a program listens. ENet has only IPv4. */
#pragma once

#include "core/error.h"

#include <stdint.h>

#define GAME_PORT 24780

/* Zeroed, it is any free port on every interface. */
typedef struct {
    uint32_t host; /* in the network's byte order */
    uint16_t port;
} Address;

typedef struct {
    char text[sizeof "255.255.255.255:65535"];
} AddressText;

/* HOST or HOST:PORT, where the host is a number or a name. Looking up a name can take seconds. */
bool address_parse(const char *text, int usual_port, Address *out, Error *error);

AddressText address_text(Address address);

/* This machine's address on its local network, with that port; or loopback's, if it has none. */
Address address_of_this_machine(int port);

static inline bool address_equal(Address a, Address b) {
    return a.host == b.host && a.port == b.port;
}
